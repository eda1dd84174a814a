import type { Room } from "../shared/room";
import type { GameInfo } from "./info";
import { COMPUTER, coloursOf, type Duel, isFull } from "./state";
import { t } from "./texts";
import { verdictText } from "./words";

/** The one line that says whose turn it is. */
export function promptText(room: Room<Duel>, info: GameInfo): string {
  const game = room.state.value;
  const mine = coloursOf(game, room.me);
  if (game.result) return verdictText(info, game.result, mine);
  if (!game.turn) return ""; // the verdict is the very next event
  if (!isFull(game)) {
    if (mine.length > 0) return t("waitingForOpponent");
    return t(game.players.black || game.players.white ? "seatIsFree" : "waitingForPlayers");
  }
  const actor = game.players[game.turn];
  if (actor === COMPUTER) return t("thinking");
  if (mine.length === 1 && actor === room.me) return t("yourTurn");
  return t("toMove", { colour: info.colourName(game.turn) });
}
