import type { Colour, DuelTerms, MoveList, Point } from "./state";

/**
 * How a game names things. A method gets the game's own state, card or settings, and may declare
 * its parameter as that type.
 */
export interface GameInfo {
  /** The `kind` on the wire. */
  kind: string;
  title(): string;
  /** One short sentence of the home page's heading. */
  tagline(): string;
  /** How to win, in a sentence or two. */
  rules(terms: DuelTerms): string;
  colourName(colour: Colour): string;
  moveName(at: Point | null, game: MoveList): string;
  /** Why a game ended, for the reasons that only this game has. */
  reasons(): Record<string, string>;
  /** Which rating a game puts at stake, if there is more than one. */
  ratedAs?(terms: DuelTerms): string;
  /** The settings in a few words. Without it, the title and the clock. */
  terms?(terms: DuelTerms): string;
}

/** The class of a part, and one more by which a game can restyle it. */
export function partClass({ kind }: GameInfo, part: "piece" | "seat" | "prompt" | "terms"): string {
  return `duel-${part} ${kind}-${part}`;
}
