/** What the server says of any game for two. */

export type Point = readonly [x: number, y: number];
/** The sides' names on the wire. A game may show them as other colours. */
export type Colour = "black" | "white";
export type ByColour<Value> = Readonly<Record<Colour, Value>>;

export const COLOURS = ["black", "white"] as const;
export const OTHER: ByColour<Colour> = { black: "white", white: "black" };
export const LEVELS = [1, 2, 3, 4] as const;
/** The computer opponent's user. */
export const COMPUTER = "computer";

export type Level = (typeof LEVELS)[number];
export type Subject = "draw" | "takeback" | "rematch";
export type Permission = "abort" | "draw" | "takeback" | "claim" | "pass";

export interface DuelTerms {
  /** In seconds. */
  clock: { initial: number; increment: number; reset?: boolean } | null;
  computer?: Level | null;
  rated?: boolean;
  /** The user for whom the second seat is kept. */
  opponent?: string | null;
}

export interface MoveList {
  first: Colour;
  /** Null is a pass. */
  moves: readonly (Point | null)[];
}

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

/** What a list of rooms is told. */
export interface DuelSummary extends DuelTerms {
  players: ByColour<string | null>;
  turn: Colour | null;
  result: Verdict | null;
}

export interface Duel extends DuelSummary, MoveList {
  claim_after: number;
  private: boolean;
  challenge: boolean;
  owner: string;
  clocks: Clocks | null;
  may: ByColour<readonly Permission[]>;
  may_unseat: boolean;
  result: Result | null;
  ratings: ByColour<{ rating: number; change: number; provisional: boolean }> | null;
  score: ByColour<number>;
  offers: Readonly<Partial<Record<Subject, Colour>>>;
  agreed: boolean;
  previous: string | null;
  next: string | null;
  /** The room that asked for this game, and when the seat to act forfeits if it has not moved. */
  parent?: string;
  no_show_at?: number;
}

export function colourOfMove({ first }: Pick<MoveList, "first">, index: number): Colour {
  return index % 2 ? OTHER[first] : first;
}

export function coloursOf(game: DuelSummary, user: string): Colour[] {
  return COLOURS.filter((colour) => game.players[colour] === user);
}

export function isFull(game: DuelSummary): boolean {
  return COLOURS.every((colour) => game.players[colour] !== null);
}

export function isTurnOf(game: DuelSummary, user: string): boolean {
  return isFull(game) && game.turn !== null && game.players[game.turn] === user;
}

export function mayDo(game: Duel, user: string, permission: Permission): boolean {
  return coloursOf(game, user).some((colour) => game.may[colour].includes(permission));
}
