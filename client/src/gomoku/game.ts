/** A game as the server describes it, and how its events change that. Nothing here judges. */

export type Point = readonly [x: number, y: number];
export type Colour = "black" | "white";
export type ByColour<Value> = Readonly<Record<Colour, Value>>;
export type Rule = "freestyle" | "standard";

export const COLOURS = ["black", "white"] as const;
export const OTHER: ByColour<Colour> = { black: "white", white: "black" };

export interface Stone {
  at: Point;
  colour: Colour;
}

export interface Verdict {
  winner: Colour | null;
  reason: string;
}

export interface Result extends Verdict {
  line: readonly Point[];
  score: ByColour<number>;
}

export interface Game {
  width: number;
  height: number;
  rule: Rule;
  first: Colour;
  position: ByColour<readonly Point[]>;
  private: boolean;
  owner: string;
  players: ByColour<string | null>;
  moves: readonly Point[];
  turn: Colour | null;
  result: Result | null;
  score: ByColour<number>;
  offers: Readonly<Record<string, Colour | undefined>>;
  agreed: boolean;
  previous: string | null;
  next: string | null;
}

export type GameEvent =
  | { name: "seated"; user: string; colour: Colour }
  | { name: "unseated"; colour: Colour }
  | { name: "owner_changed"; owner: string }
  | { name: "moved"; at: Point; colour: Colour; turn: Colour | null }
  | ({ name: "ended" } & Result)
  | { name: "offered"; what: string; colour: Colour }
  | { name: "withdrawn" | "declined" | "agreed"; what: string }
  | { name: "continued"; next: string };

export function apply(game: Game, event: GameEvent): Game {
  switch (event.name) {
    case "seated":
      return { ...game, players: { ...game.players, [event.colour]: event.user } };
    case "unseated":
      return {
        ...game,
        players: { ...game.players, [event.colour]: null },
        score: { black: 0, white: 0 },
      };
    case "owner_changed":
      return { ...game, owner: event.owner };
    case "moved":
      return { ...game, moves: [...game.moves, event.at], turn: event.turn };
    case "ended":
      return { ...game, result: event, score: event.score, turn: null };
    case "offered":
      return { ...game, offers: { ...game.offers, [event.what]: event.colour } };
    case "withdrawn":
    case "declined":
      return { ...game, offers: { ...game.offers, [event.what]: undefined } };
    case "agreed":
      return { ...game, offers: { ...game.offers, [event.what]: undefined }, agreed: true };
    case "continued":
      return { ...game, next: event.next };
    default:
      return game;
  }
}

export function stonesOf({ position, moves, first }: Game): Stone[] {
  return [
    ...COLOURS.flatMap((colour) => position[colour].map((at) => ({ at, colour }))),
    ...moves.map((at, index) => ({ at, colour: index % 2 ? OTHER[first] : first })),
  ];
}

export function stoneAt(stones: readonly Stone[], [x, y]: Point): Stone | undefined {
  return stones.find(({ at }) => at[0] === x && at[1] === y);
}

export function coloursOf(game: Game, user: string): Colour[] {
  return COLOURS.filter((colour) => game.players[colour] === user);
}

export function isFull(game: Game): boolean {
  return COLOURS.every((colour) => game.players[colour] !== null);
}

export function hasBegun(game: Game): boolean {
  return game.moves.length > 0 || game.result !== null;
}
