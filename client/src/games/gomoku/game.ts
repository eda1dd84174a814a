/** A game as the server describes it. */

import { type ByColour, COLOURS, type Colour, type Course, type Point } from "./position";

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
export const LEVELS = [1, 2, 3] as const;
/** The computer opponent's user. */
export const COMPUTER = "computer";

export type Level = (typeof LEVELS)[number];
export type Rule = (typeof RULES)[number];
export type Opening = (typeof OPENINGS)[number];
export type Choice = Colour | "place_two" | "propose_ten";
export type Subject = "draw" | "takeback" | "rematch";
export type Liberty = "abort" | "draw" | "takeback" | "claim" | "pass";

export interface Terms {
  width: number;
  height: number;
  rule: Rule;
  fouls: "refuse" | "lose";
  opening: Opening;
  /** In seconds. */
  clock: { initial: number; increment: number } | null;
  computer?: Level | null;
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

/** The milliseconds that each had left at the time `since`, which is null while neither runs. */
export type Clocks = ByColour<number> & { since: number | null };

export interface Verdict {
  winner: Colour | null;
  reason: string;
}

export interface Result extends Verdict {
  line: readonly Point[];
  score: ByColour<number>;
}

export interface Game extends Terms, Course {
  claim_after: number;
  private: boolean;
  challenge: boolean;
  owner: string;
  players: ByColour<string | null>;
  given: number;
  turn: Colour | null;
  expects: Expectation | null;
  forbidden: readonly Point[];
  clocks: Clocks | null;
  may: ByColour<readonly Liberty[]>;
  result: Result | null;
  score: ByColour<number>;
  offers: Readonly<Partial<Record<Subject, Colour>>>;
  agreed: boolean;
  previous: string | null;
  next: string | null;
}

export function levelOf(text: string | null): Level {
  return LEVELS.find((level) => String(level) === text) ?? LEVELS[0];
}

export function coloursOf(game: Game, user: string): Colour[] {
  return COLOURS.filter((colour) => game.players[colour] === user);
}

export function isFull(game: Game): boolean {
  return COLOURS.every((colour) => game.players[colour] !== null);
}

export function hasBegun(game: Game): boolean {
  return game.moves.length > game.given || game.result !== null;
}

export function isTurnOf(game: Game, user: string): boolean {
  return isFull(game) && game.turn !== null && game.players[game.turn] === user;
}

export function mayDo(game: Game, user: string, liberty: Liberty): boolean {
  return coloursOf(game, user).some((colour) => game.may[colour].includes(liberty));
}

export function allows({ left, top, right, bottom, outside }: Area, [x, y]: Point): boolean {
  return (x >= left && x <= right && y >= top && y <= bottom) !== outside;
}
