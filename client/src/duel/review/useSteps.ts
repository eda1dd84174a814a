// Which move of a game the reader is looking at.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../shared/ui";
import type { GameInfo } from "../info";
import { colourOfMove, type MoveList } from "../state";
import { t } from "../texts";

const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export interface Steps {
  /** How many moves are on the board. */
  shown: number;
  isLatest: boolean;
  goTo(count: number): void;
  /** For when the game is replaced by another. */
  reset(): void;
}

/**
 * The reader follows the game while at its latest move, and otherwise stays where they are.
 * With `within`, the keys pressed in that element's dialog are for this game and no other.
 */
export function useSteps(
  info: GameInfo,
  game: MoveList,
  within?: RefObject<Element | null>,
): Steps {
  const total = game.moves.length;
  const [held, setHeld] = useState<number | null>(null);
  const shown = Math.min(held ?? total, total);

  // A takeback has brought the game to the reader, who follows it from here.
  useLayoutEffect(() => {
    if (shown === total) setHeld(null);
  }, [shown, total]);

  function goTo(count: number): void {
    const number = Math.min(Math.max(count, 0), total);
    if (number === shown) return;
    setHeld(number === total ? null : number);
    const at = game.moves[number - 1];
    if (at === undefined) announce(t("startPosition"));
    else {
      const colour = info.colourName(colourOfMove(game, number - 1));
      announce(t("saidStep", { number, colour, point: info.moveName(at, game) }));
    }
  }

  useLayoutEffect(() => {
    function step(event: KeyboardEvent) {
      const distance = KEYS[event.key];
      if (!distance || isSpokenFor(event)) return;
      event.preventDefault();
      goTo(shown + distance);
    }
    const target: GlobalEventHandlers = within?.current?.closest("dialog") ?? window;
    target.addEventListener("keydown", step);
    return () => target.removeEventListener("keydown", step);
  });

  return { shown, isLatest: shown === total, goTo, reset: () => setHeld(null) };
}

function isSpokenFor(event: KeyboardEvent): boolean {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const target = event.target as Element;
  const inField = target.closest("input, textarea, select, dialog:not(:has(.duel-moves))");
  return modified || event.defaultPrevented || inField !== null;
}
