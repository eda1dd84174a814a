// A game's situation, put into words.
import { nameOf } from "../../shared/net/names";
import { texts } from "../../shared/texts";
import { pointName, type Size } from "./board/geometry";
import { COMPUTER, type Level, type Terms, type Verdict } from "./game";
import { type Colour, OTHER, type Point } from "./position";

const t = texts("gomoku");

export function computerName(level: Level): string {
  return t("computerAt", { level: t(`level${level}`) });
}

/** The server has no name for the computer, so that each reader gets one in their language. */
export function playerName({ computer }: Terms, user: string): string {
  return computer && user === COMPUTER ? computerName(computer) : nameOf(user);
}

export function moveText(at: Point | null, size: Size): string {
  return at ? pointName(at, size) : t("passed");
}

/** Minutes plus seconds a move, as players write it. */
export function controlText({ initial, increment }: NonNullable<Terms["clock"]>): string {
  if (initial % 60) return t("controlInSeconds", { initial, increment });
  return `${initial / 60}+${increment}`;
}

export function termsText({ rule, opening, clock, width, height }: Terms): string {
  const parts = [
    t(rule),
    opening !== "free" && t(opening),
    clock && controlText(clock),
    rule !== "renju" && `${width}×${height}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** `mine` are the reader's colours. Someone who plays both is told the colour, not "you". */
export function verdictText({ winner, reason }: Verdict, mine: readonly Colour[] = []): string {
  if (reason === "aborted") return t("aborted");
  const iWon = mine.length === 1 && mine[0] === winner;
  const outcome = winner ? t(iWon ? "youWin" : `${winner}Wins`) : t("draw");
  const loser = winner && OTHER[winner];
  const reasons: Record<string, string | null> = {
    five: t("five"),
    resignation: loser && t(`${loser}Resigned`),
    timeout: loser && t(`${loser}TimedOut`),
    abandonment: loser && t(`${loser}Left`),
    foul: t("foul"),
    full_board: t("fullBoard"),
    no_legal_point: t("noLegalPoint"),
    passes: t("twoPasses"),
    agreement: t("agreement"),
  };
  return reasons[reason] ? t("verdict", { outcome, reason: reasons[reason] }) : outcome;
}

export function scoreText(score: number): string {
  return Number.isInteger(score) ? String(score) : `${Math.floor(score) || ""}½`;
}
