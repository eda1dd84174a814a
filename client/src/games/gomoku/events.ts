/** How the server's events change a game. Nothing here judges. */

import type { Room } from "../../shared/room";
import type { Choice, Clocks, Game, Result, Subject } from "./game";
import type { ByColour, Colour, Point } from "./position";

/** How the game goes on after a move, a decision or a takeback. */
type Sequel = Pick<Game, "turn"> & Partial<Pick<Game, "expects" | "forbidden" | "clocks" | "may">>;

export type GameEvent =
  | { name: "seated"; user: string; colour: Colour }
  | { name: "unseated"; colour: Colour }
  | { name: "owner_changed"; owner: string }
  | ({ name: "moved"; at: Point | null; colour: Colour } & Sequel)
  | ({ name: "chose"; choice: Choice; swapped: boolean } & Sequel)
  | ({ name: "declared" | "took_back"; count: number } & Sequel)
  | ({ name: "proposed" } & Sequel)
  | { name: "credited"; clocks: Clocks }
  | ({ name: "ended"; clocks?: Clocks } & Result)
  | { name: "offered"; what: Subject; colour: Colour }
  | { name: "withdrawn" | "declined"; what: Subject }
  | { name: "agreed"; what: Subject }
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
      return { ...goOn(game, event), moves: [...game.moves, event.at] };
    case "chose":
      return event.swapped
        ? { ...goOn(game, event), players: exchanged(game.players), score: exchanged(game.score) }
        : goOn(game, event);
    case "declared":
    case "proposed":
      return goOn(game, event);
    case "took_back":
      return { ...goOn(game, event), moves: game.moves.slice(0, game.moves.length - event.count) };
    case "credited":
      return { ...game, clocks: event.clocks };
    case "ended": {
      const over = { turn: null, clocks: event.clocks, may: { black: [], white: [] } };
      return { ...goOn(game, over), result: event, score: event.score };
    }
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

function goOn(game: Game, sequel: Sequel): Game {
  return {
    ...game,
    offers: {},
    turn: sequel.turn,
    expects: sequel.expects ?? null,
    forbidden: sequel.forbidden ?? [],
    clocks: sequel.clocks ?? game.clocks,
    may: sequel.may ?? game.may,
  };
}

function exchanged<Value>({ black, white }: ByColour<Value>): ByColour<Value> {
  return { black: white, white: black };
}

/** Hear each event once the state has taken it in. Returns the function that stops it. */
export function onEvents(room: Room<Game>, listener: (event: GameEvent) => void): () => void {
  return room.listen((message) => {
    if (message.type === "event") listener(message as unknown as GameEvent);
  });
}
