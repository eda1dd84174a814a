/** How the server's events change any game for two. Nothing here judges. */

import type { Room } from "../shared/room";
import type { Clocks, Colour, Duel, Point, Result, Subject } from "./state";

/** How the game goes on after a move, or after any other step that a game has. */
export type Step = Pick<Duel, "turn"> & Partial<Pick<Duel, "clocks" | "may">>;

export type DuelEvent =
  | { name: "seated"; user: string; colour: Colour }
  | { name: "unseated"; colour: Colour }
  | { name: "score_restored"; score: Duel["score"] }
  | { name: "privacy_changed"; private: boolean }
  | { name: "owner_changed"; owner: string }
  | ({ name: "moved"; at: Point | null; colour: Colour } & Step)
  | { name: "awaited"; no_show_at: number }
  | { name: "credited"; clocks: Clocks }
  | ({ name: "ended"; clocks?: Clocks } & Result)
  | { name: "rated"; ratings: Duel["ratings"] }
  | { name: "offered"; what: Subject; colour: Colour }
  | { name: "withdrawn" | "declined"; what: Subject }
  | { name: "agreed"; what: Subject }
  | { name: "continued"; next: string };

export function applyDuelEvent<Game extends Duel>(game: Game, event: DuelEvent): Game {
  switch (event.name) {
    case "seated":
      return { ...game, players: { ...game.players, [event.colour]: event.user } };
    case "unseated":
      return {
        ...game,
        players: { ...game.players, [event.colour]: null },
        score: { black: 0, white: 0 },
      };
    case "score_restored":
      return { ...game, score: event.score };
    case "privacy_changed":
      return { ...game, private: event.private };
    case "owner_changed":
      return { ...game, owner: event.owner };
    case "moved":
      return { ...applyStep(game, event), moves: [...game.moves, event.at] };
    case "awaited":
      return { ...game, no_show_at: event.no_show_at };
    case "credited":
      return { ...game, clocks: event.clocks };
    case "ended": {
      const { winner, reason, line, score, clocks } = event;
      const over = applyStep(game, { turn: null, clocks, may: { black: [], white: [] } });
      return { ...over, result: { winner, reason, line, score }, score };
    }
    case "rated":
      return { ...game, ratings: event.ratings };
    case "offered":
      return { ...game, offers: { ...game.offers, [event.what]: event.colour } };
    case "withdrawn":
    case "declined":
      return withoutOffer(game, event.what);
    case "agreed":
      return { ...withoutOffer(game, event.what), agreed: true };
    case "continued":
      return { ...game, next: event.next };
    default:
      return game;
  }
}

export function applyStep<Game extends Duel>(game: Game, step: Step): Game {
  return {
    ...game,
    offers: {},
    may_unseat: false,
    turn: step.turn,
    clocks: step.clocks ?? game.clocks,
    may: step.may ?? game.may,
  };
}

function withoutOffer<Game extends Duel>(game: Game, what: Subject): Game {
  const { [what]: _closed, ...offers } = game.offers;
  return { ...game, offers };
}

/** Hear each event once the state has taken it in. Returns the function that stops it. */
export function onEvents<Event = DuelEvent>(
  room: Room<Duel>,
  listener: (event: Event) => void,
): () => void {
  return room.listen((message) => {
    if (message.type === "event") listener(message as Event);
  });
}
