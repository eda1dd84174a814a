import { useEffect } from "preact/hooks";
import { allowSoundOnGesture, playSound, type Sound } from "../../../duel/sound/sounds";
import type { Room } from "../../../shared/room";
import { type GameEvent, onEvents } from "../events";
import { type Game, isFull } from "../game";

export function useSounds(room: Room<Game>): void {
  useEffect(allowSoundOnGesture, []);
  useEffect(
    () =>
      onEvents(room, (event) => {
        const sound = soundOf(event, room.state.peek(), room.me);
        if (sound) playSound(sound);
      }),
    [room],
  );
}

function soundOf(event: GameEvent, game: Game, me: string): Sound | false {
  switch (event.name) {
    case "moved":
      return event.at ? "stone" : "notice";
    case "chose":
    case "declared":
    case "proposed":
    case "took_back":
      return "notice";
    case "seated":
      return isFull(game) && event.user !== me && "notice";
    case "offered":
      return game.players[event.colour] !== me && "notice";
    case "ended":
      return "end";
    default:
      return false;
  }
}
