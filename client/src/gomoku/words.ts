// A game's situation, put into words.
import { texts } from "../texts";
import { type Colour, type Game, isFull, OTHER, type Rule, type Verdict } from "./game";

const t = texts("gomoku");

export function termsText({ rule, width, height }: { rule: Rule; width: number; height: number }) {
  return t("terms", { rule: t(rule), width, height });
}

/** `mine` are the reader's colours. Someone who plays both is told the colour, not "you". */
export function verdictText({ winner, reason }: Verdict, mine: readonly Colour[] = []): string {
  const iWon = mine.length === 1 && mine[0] === winner;
  const outcome = winner ? t(iWon ? "youWin" : `${winner}Wins`) : t("draw");
  const reasons: Record<string, string | null> = {
    five: t("five"),
    resignation: winner && t(`${OTHER[winner]}Resigned`),
    full_board: t("fullBoard"),
  };
  return reasons[reason] ? t("verdict", { outcome, reason: reasons[reason] }) : outcome;
}

export function promptText(game: Game, mine: readonly Colour[]): string {
  if (game.result) return verdictText(game.result, mine);
  if (!game.turn) return ""; // the verdict is the very next event
  if (isFull(game)) {
    return t(mine.length === 1 && mine[0] === game.turn ? "yourTurn" : `${game.turn}ToMove`);
  }
  if (mine.length > 0) return t("waitingForOpponent");
  return t(game.players.black || game.players.white ? "seatIsFree" : "waitingForPlayers");
}

export function scoreText(score: number): string {
  return Number.isInteger(score) ? String(score) : `${Math.floor(score) || ""}½`;
}
