import { useEffect } from "preact/hooks";
import type { Room } from "../../shared/room";
import { gamesInPlay, latestRound, pairingOf, type Tournament } from "./state";

/** The boards fill one after another, so that a large round does not hold up the server. */
const MS_A_BOARD = 8;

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
    if (game === here) return void visited.add(game);
    const board = latestRound(room.state.peek()).findIndex((each) => each.room === game);
    const timer = setTimeout(() => {
      visited.add(game);
      room.moveOn(game);
    }, board * MS_A_BOARD);
    return () => clearTimeout(timer);
  }, [game, isOn]);
}
