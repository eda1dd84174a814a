import { createRoom } from "../../router";
import { texts } from "../../texts";
import { Button, InlineRefusal, useAction } from "../../ui";
import { Preview } from "./Preview";
import { BLANK, CLASSICS, EMBLEM } from "./presets";

const t = texts("maze");

export function Start() {
  const action = useAction();
  const create = (settings: object) => action.run(() => createRoom("maze", { ...settings }));

  return (
    <>
      <div class="maze-card">
        <Preview grid={EMBLEM} />
        <div>
          <h2>{t("heading")}</h2>
          <p class="muted">{t("pitch")}</p>
        </div>
      </div>
      <div class="row maze-start">
        <Button look="primary" disabled={action.busy} onClick={() => create(BLANK)}>
          {t("newMaze")}
        </Button>
        {CLASSICS.map((preset) => (
          <Button
            key={preset.algorithm}
            title={t(`${preset.algorithm}ClassicDetail`)}
            disabled={action.busy}
            onClick={() => create(preset)}
          >
            {t(`${preset.algorithm}Classic`)}
          </Button>
        ))}
      </div>
      <InlineRefusal words={action.refusal} />
    </>
  );
}
