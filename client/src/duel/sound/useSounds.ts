import { useEffect } from "preact/hooks";
import type { Room } from "../../shared/room";
import { type DuelEvent, onEvents } from "../events";
import type { GameInfo } from "../info";
import { type Duel, isFull } from "../state";
import { allowSoundOnGesture, playSound, type Sound } from "./sounds";

export function useSounds(room: Room<Duel>, info: GameInfo): void {
  useEffect(() => allowSoundOnGesture(info), [info]);
  useEffect(
    () =>
      onEvents(room, (event) => {
        const sound = soundOf(event, room.state.peek(), room.me);
        if (sound) playSound(info, sound);
      }),
    [room, info],
  );
}

function soundOf(event: DuelEvent, game: Duel, me: string): Sound | false {
  switch (event.name) {
    case "moved":
      return event.at ? "move" : "notice";
    case "seated":
      return isFull(game) && event.user !== me && "notice";
    case "offered":
      return game.players[event.colour] !== me && "notice";
    case "ended":
      return "end";
    default:
      // Any other step of the game, such as a takeback.
      return "turn" in event && "notice";
  }
}
