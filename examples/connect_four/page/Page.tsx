import { BoardRefusal, DuelPage, isTurnOf, useMove, useSteps } from "gridhall/duel";
import type { Room } from "gridhall/shared/room";
import { Grid } from "./Grid";
import { COLUMNS, type Game, info, ROWS, t } from "./game";

export function Page({ room }: { room: Room<Game> }) {
  const game = room.state.value;
  const steps = useSteps(info, game);
  const { send, pending, refusal } = useMove<number>(room, "drop");
  const mayDrop = isTurnOf(game, room.me) && steps.isLatest && pending === null;
  const line = steps.isLatest ? game.result?.line : [];

  // The disc waits above its column until the server says where it lands, or why it cannot.
  return (
    <DuelPage room={room} info={info} steps={steps} aspect={COLUMNS.length / (ROWS + 1)}>
      <Grid first={game.first} moves={game.moves.slice(0, steps.shown)} line={line} />
      <div class="columns">
        {COLUMNS.map((letter, column) => (
          <button
            key={letter}
            type="button"
            aria-label={t("column", { letter })}
            aria-disabled={!mayDrop}
            data-pending={pending === column}
            onClick={() => mayDrop && send({ column }, column)}
          >
            {letter}
            <span class={`connect_four-piece ${game.turn}`} />
          </button>
        ))}
      </div>
      <BoardRefusal words={refusal} />
    </DuelPage>
  );
}
