/** A game as the server describes it. */

import {
  type Colour,
  type Duel,
  type DuelTerms,
  LEVELS,
  type Level,
  type Point,
} from "../../duel/state";
import type { History } from "./position";

export const RULES = ["freestyle", "standard", "renju", "caro"] as const;
export const OPENINGS = [
  "free",
  "pro",
  "long_pro",
  "swap",
  "swap2",
  "soosyrv8",
  "taraguchi10",
] as const;

export type Rule = (typeof RULES)[number];
export type Opening = (typeof OPENINGS)[number];
export type Choice = Colour | "place_two" | "propose_ten";

export interface Terms extends DuelTerms {
  width: number;
  height: number;
  rule: Rule;
  fouls: "refuse" | "lose";
  opening: Opening;
}

/** A rectangle, edges included, that a stone must be in, or out of. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
  outside: boolean;
}

/** What an opening's phase calls for. */
export type Expectation =
  | { action: "place"; stone: Colour; area?: Area }
  | { action: "choose"; choices: readonly Choice[]; count?: number }
  | { action: "declare"; count: number }
  | { action: "propose"; stone: Colour; count: number }
  | { action: "keep"; stone: Colour; candidates: readonly Point[] };

export interface Game extends Duel, Terms, History {
  expects: Expectation | null;
  forbidden: readonly Point[];
}

/** The endings that come with a move, which is therefore not one to play on from. */
const BY_A_MOVE = ["five", "foul", "full_board", "no_legal_point", "passes"];

/** How many of the moves leave a game to play. */
export function playableOf({ moves, result }: Game): number {
  return moves.length - Number(BY_A_MOVE.includes(result?.reason ?? ""));
}

export function levelOf(text: string | null): Level {
  return LEVELS.find((level) => String(level) === text) ?? LEVELS[0];
}

export function allows({ left, top, right, bottom, outside }: Area, [x, y]: Point): boolean {
  return (x >= left && x <= right && y >= top && y <= bottom) !== outside;
}
