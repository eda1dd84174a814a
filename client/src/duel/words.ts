// A game's situation, put into words.
import { nameOf } from "../shared/net/names";
import { DAY, timeText } from "./clock/time";
import type { GameInfo } from "./info";
import { COMPUTER, type Colour, type DuelTerms, type Level, OTHER, type Verdict } from "./state";
import { t } from "./texts";

export function computerName(level: Level): string {
  return t("computerAt", { level: t(`level${level}`) });
}

/** The server has no name for the computer, so that each reader gets one in their language. */
export function playerName({ computer }: DuelTerms, user: string): string {
  return computer && user === COMPUTER ? computerName(computer) : nameOf(user);
}

/** Minutes plus seconds a move, as players write it. */
export function controlText({
  initial,
  increment,
  reset,
}: NonNullable<DuelTerms["clock"]>): string {
  if (reset && initial % DAY === 0) return t("daysAMove", { count: initial / DAY });
  if (reset) return t("timeAMove", { time: timeText(initial * 1000) });
  if (initial % 60) return t("controlInSeconds", { initial, increment });
  return `${initial / 60}+${increment}`;
}

export function termsText(info: GameInfo, terms: DuelTerms): string {
  const own = info.terms?.(terms) ?? dotted(info.title(), terms.clock && controlText(terms.clock));
  return dotted(terms.rated && t("rated"), own);
}

/** The parts that apply, on one line. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** `mine` are the reader's colours. Someone who plays both is told the colour, not "you". */
export function verdictText(
  info: GameInfo,
  { winner, reason }: Verdict,
  mine: readonly Colour[] = [],
): string {
  if (reason === "aborted") return t("aborted");
  const iWon = mine.length === 1 && mine[0] === winner;
  const outcome = iWon ? t("youWin") : outcomeText(info, winner);
  const loser = winner && { colour: info.colourName(OTHER[winner]) };
  const reasons: Record<string, string | null> = {
    resignation: loser && t("resigned", loser),
    timeout: loser && t("timedOut", loser),
    abandonment: loser && t("left", loser),
    no_show: loser && t("noShow", loser),
    adjudication: t("adjudication"),
    full_board: t("fullBoard"),
    agreement: t("agreement"),
    ...info.reasons(),
  };
  return reasons[reason] ? t("verdict", { outcome, reason: reasons[reason] }) : outcome;
}

export function outcomeText(info: GameInfo, winner: Colour | null): string {
  return winner ? t("wins", { colour: info.colourName(winner) }) : t("draw");
}

export function scoreText(score: number): string {
  return Number.isInteger(score) ? String(score) : `${Math.floor(score) || ""}½`;
}
