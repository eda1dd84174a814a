import { useEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../../room";
import { texts } from "../../texts";
import { coloursOf, type Game, isFull } from "../game";
import { termsText } from "../words";
import { Arrival } from "./Arrival";
import { MoveSeat } from "./MoveSeat";
import { Rematch } from "./Rematch";
import { Resign } from "./Resign";
import { Waiting } from "./Waiting";

const t = texts("gomoku");

/** What this user can do now, apart from moving. */
export function Panel({ room }: { room: Room<Game> }) {
  const game = room.state.value;
  const seated = coloursOf(game, room.me).length > 0;
  const loss = useSeatLoss(room);
  return (
    <>
      <div role="status" class="gomoku-note">
        {loss && <p class="note">{t(loss)}</p>}
      </div>
      {!seated && <Arrival room={room} />}
      {!isFull(game) && (seated || game.owner === room.me) && <Waiting room={room} />}
      {game.result && <Rematch room={room} />}
      {seated && !game.agreed && !game.offers.rematch && (
        <div class="gomoku-buttons">
          {isFull(game) && !game.result && <Resign room={room} />}
          <MoveSeat room={room} />
        </div>
      )}
      <p class="gomoku-terms muted">
        <strong>{termsText(game)}</strong> {game.private && <span class="tag">{t("private")}</span>}
        <span>{t(`${game.rule}Hint`)}</span>
        {game.previous && <a href={`/r/${game.previous}`}>{t("previousGame")}</a>}
      </p>
    </>
  );
}

/** Why the user has no seat any more, if they had one. */
function useSeatLoss(room: Room<Game>) {
  const [loss, setLoss] = useState<"seatMoved" | "seatFreed" | null>(null);
  const game = room.state.value;
  const [colour] = coloursOf(game, room.me);
  const before = useRef(colour);
  useEffect(() => {
    if (colour) setLoss(null);
    else if (before.current) setLoss(game.players[before.current] ? "seatMoved" : "seatFreed");
    before.current = colour;
  }, [colour]);
  return loss;
}
