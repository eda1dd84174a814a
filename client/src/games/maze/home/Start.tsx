import { createRoom } from "../../../shared/navigation";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { t } from "../texts";
import { Preview } from "./Preview";
import { CLASSICS, pictureOf } from "./presets";

const PICTURED = CLASSICS.map((preset) => ({ preset, picture: pictureOf(preset.rows) }));

export function Start() {
  const action = useAction();
  const create = (settings: object) => action.run(() => createRoom("maze", { ...settings }));

  return (
    <>
      <h2>{t("heading")}</h2>
      <div class="maze-classics">
        {PICTURED.map(({ preset, picture }) => (
          <Button
            key={preset.algorithm}
            title={t(`${preset.algorithm}ClassicDetail`)}
            disabled={action.busy}
            onClick={() => create(preset)}
          >
            <Preview grid={picture} />
            {t(`${preset.algorithm}Classic`)}
          </Button>
        ))}
      </div>
      <InlineRefusal words={action.refusal} />
    </>
  );
}
