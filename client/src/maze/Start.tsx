import { createRoom } from "../router";
import { texts } from "../texts";
import { Button, InlineRefusal, useAction } from "../ui";
import { Preview } from "./Preview";
import { BLANK, CLASSICS, pictureOf } from "./presets";

const t = texts("maze");

export function Start() {
  const action = useAction();
  const create = (settings: object) => action.run(() => createRoom("maze", { ...settings }));

  return (
    <>
      <h2>{t("heading")}</h2>
      <p class="muted">{t("pitch")}</p>
      <Button look="primary" disabled={action.busy} onClick={() => create(BLANK)}>
        {t("newMaze")}
      </Button>
      <div class="maze-classics">
        {CLASSICS.map((preset) => (
          <Button key={preset.algorithm} disabled={action.busy} onClick={() => create(preset)}>
            <Preview grid={pictureOf(preset)} />
            <span>
              {t(`${preset.algorithm}Classic`)}
              <small class="muted">{t(`${preset.algorithm}ClassicDetail`)}</small>
            </span>
          </Button>
        ))}
      </div>
      <InlineRefusal words={action.refusal} />
    </>
  );
}
