import { useState } from "preact/hooks";
import { colourOfMove, computerName, LEVELS, startGame } from "../../../duel";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Rule } from "../game";
import { info } from "../info";
import type { History } from "../position";
import { t } from "../texts";

interface Props {
  history: History & { rule: Rule };
  shown: number;
  /** How many of the moves leave a game to play. */
  playable: number;
  look?: "primary";
}

/** Starts a private game from the position shown, with its creator to move. */
export function PlayOn({ history, shown, playable, look }: Props) {
  const { run, busy, refusal } = useAction({ fleeting: true });
  const [computer, setComputer] = useState<number | null>(null);
  const { width, height, rule, first, position } = history;
  const count = Math.min(shown, playable);
  const moves = history.moves.slice(0, count);
  const colour = colourOfMove(history, count);
  const settings = { width, height, rule, first, position, moves, colour, computer };
  return (
    <div class="gomoku-play-on">
      <select
        aria-label={t("opponent")}
        onChange={(event) => setComputer(Number(event.currentTarget.value) || null)}
      >
        <option value="">{t("person")}</option>
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {computerName(level)}
          </option>
        ))}
      </select>
      <Button look={look} disabled={busy} onClick={() => run(() => startGame(info, settings))}>
        {count ? t("playOnAfter", { number: count }) : t("playOnFromStart")}
      </Button>
      <InlineRefusal words={refusal} />
    </div>
  );
}
