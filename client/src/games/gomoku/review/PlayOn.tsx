import { createRoom } from "../../../shared/navigation";
import { texts } from "../../../shared/texts";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Rule } from "../game";
import { type Course, colourOfMove } from "../position";

const t = texts("gomoku");

interface Props {
  course: Course & { rule: Rule };
  shown: number;
  /** How many of the moves leave a game to play. */
  playable: number;
  look?: "primary";
}

/** Starts a new game from the position shown, with its creator to move. */
export function PlayOn({ course, shown, playable, look }: Props) {
  const { run, busy, refusal } = useAction();
  const { width, height, rule, first, position } = course;
  const count = Math.min(shown, playable);
  const moves = course.moves.slice(0, count);
  const colour = colourOfMove(course, count);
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
