import { texts } from "../../../shared/texts";
import { Button } from "../../../shared/ui";
import { LEVELS, type Level, levelOf } from "../game";
import { level } from "../preferences";

const t = texts("gomoku");

export function PlayComputer({ busy, onStart }: { busy: boolean; onStart(level: Level): void }) {
  return (
    <div class="gomoku-computer">
      <Button look="primary" disabled={busy} onClick={() => onStart(level.value)}>
        {t("playComputer")}
      </Button>
      <select
        aria-label={t("level")}
        value={level.value}
        onChange={(event) => {
          level.value = levelOf(event.currentTarget.value);
        }}
      >
        {LEVELS.map((each) => (
          <option key={each} value={each}>
            {t(`level${each}`)}
          </option>
        ))}
      </select>
    </div>
  );
}
