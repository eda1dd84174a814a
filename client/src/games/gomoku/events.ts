/** How the server's events change a game. Nothing here judges. */

import { applyDuelEvent, applyStep, type DuelEvent, type Step } from "../../duel/events";
import type { ByColour } from "../../duel/state";
import type { Choice, Game } from "./game";

/** Where the next stone may go. What a step leaves out no longer holds. */
type Limits = Partial<Pick<Game, "expects" | "forbidden">>;

export type GameEvent = Limits &
  (
    | DuelEvent
    | ({ name: "chose"; choice: Choice; swapped: boolean } & Step)
    | ({ name: "declared" | "took_back"; count: number } & Step)
    | ({ name: "proposed" } & Step)
  );

export function apply(game: Game, event: GameEvent): Game {
  switch (event.name) {
    case "moved":
    case "ended":
      return withLimits(applyDuelEvent(game, event), event);
    case "chose":
      return event.swapped
        ? { ...goOn(game, event), players: exchanged(game.players), score: exchanged(game.score) }
        : goOn(game, event);
    case "declared":
    case "proposed":
      return goOn(game, event);
    case "took_back":
      return { ...goOn(game, event), moves: game.moves.slice(0, game.moves.length - event.count) };
    default:
      return applyDuelEvent(game, event);
  }
}

function goOn(game: Game, step: Step & Limits): Game {
  return withLimits(applyStep(game, step), step);
}

function withLimits(game: Game, { expects = null, forbidden = [] }: Limits): Game {
  return { ...game, expects, forbidden };
}

function exchanged<Value>({ black, white }: ByColour<Value>): ByColour<Value> {
  return { black: white, white: black };
}
