import { useEffect, useRef } from "preact/hooks";
import { type Room, RoomLayout } from "../room";
import { useTitle } from "../ui";
import { Board } from "./board/Board";
import { aspect } from "./board/geometry";
import { coloursOf, type Game, isFull, stonesOf } from "./game";
import { Panel } from "./panel/Panel";
import { Players } from "./panel/Players";
import { useAnnouncements } from "./useAnnouncements";
import { useMove } from "./useMove";
import { promptText } from "./words";
import "./page.css";

export function Page({ room }: { room: Room<Game> }) {
  const game = room.state.value;
  const mine = coloursOf(game, room.me);
  const { send, pending, refusal } = useMove(room);
  const playing = mine.length > 0 && isFull(game) && !game.result;
  const toPlay = playing && !pending ? mine.find((colour) => colour === game.turn) : undefined;
  const prompt = promptText(game, mine);

  useTitle(prompt);
  useAnnouncements(room);
  useRematchFollower(room);

  return (
    <RoomLayout
      room={room}
      aspect={aspect(game)}
      status={
        <div class="gomoku-status">
          <Players room={room} />
          <p class="gomoku-prompt" role="status" data-urgent={Boolean(toPlay || game.result)}>
            {prompt}
          </p>
        </div>
      }
      board={
        <Board
          size={game}
          stones={pending ? [...stonesOf(game), pending] : stonesOf(game)}
          last={pending?.at ?? game.moves.at(-1)}
          line={game.result?.line}
          toPlay={toPlay}
          onPlay={playing && !pending ? send : undefined}
          refusal={refusal}
        />
      }
    >
      <Panel room={room} />
    </RoomLayout>
  );
}

/** Those who were here when the rematch began go along. Later readers stay with this game. */
function useRematchFollower(room: Room<Game>): void {
  const { next } = room.state.value;
  const onArrival = useRef(next);
  useEffect(() => {
    if (next && !onArrival.current) room.moveOn(next);
  }, [room, next]);
}
