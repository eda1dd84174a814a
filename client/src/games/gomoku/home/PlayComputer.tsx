import { duelText, LEVELS, type Level } from "../../../duel";
import { Button } from "../../../shared/ui";
import { levelOf } from "../game";
import { level } from "../preferences";
import { t } from "../texts";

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
            {duelText(`level${each}`)}
          </option>
        ))}
      </select>
    </div>
  );
}
