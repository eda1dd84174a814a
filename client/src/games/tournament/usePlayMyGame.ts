import { useEffect } from "preact/hooks";
import type { Room } from "../../shared/room";
import { gamesInPlay, pairingOf, type Tournament } from "./state";

/** Each once, or the back button could never lead to the table. */
const visited = new Set<string>();
let latest: string | null | undefined;

/** Whether this was the player's game in play when a page last looked. It may have ended since. */
export function wasMyGame(code: string): boolean {
  return code === latest;
}

/** Takes a player to each of their games as it starts. `here` is the room on the page. */
export function usePlayMyGame(room: Room<Tournament>, here: string, isOn = true): void {
  const game = pairingOf(gamesInPlay(room.state.value), room.me)?.room;
  useEffect(() => {
    latest = game;
    if (!isOn || !game || visited.has(game)) return;
    visited.add(game);
    if (game !== here) room.moveOn(game);
  }, [game, isOn]);
}
