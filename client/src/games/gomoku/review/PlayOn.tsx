import { colourOfMove } from "../../../duel";
import { createRoom } from "../../../shared/navigation";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Rule } from "../game";
import type { History } from "../position";
import { t } from "../texts";

interface Props {
  history: History & { rule: Rule };
  shown: number;
  /** How many of the moves leave a game to play. */
  playable: number;
  look?: "primary";
}

/** Starts a new game from the position shown, with its creator to move. */
export function PlayOn({ history, shown, playable, look }: Props) {
  const { run, busy, refusal } = useAction();
  const { width, height, rule, first, position } = history;
  const count = Math.min(shown, playable);
  const moves = history.moves.slice(0, count);
  const colour = colourOfMove(history, count);
  const settings = { width, height, rule, first, position, moves, colour };
  return (
    <>
      <Button look={look} disabled={busy} onClick={() => run(() => createRoom("gomoku", settings))}>
        {count ? t("playOnAfter", { number: count }) : t("playOnFromStart")}
      </Button>
      <InlineRefusal words={refusal} />
    </>
  );
}
