// Moves that leave the game: a proven win being played out, or the reader's own.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Point, useSteps } from "../../../duel";
import { useAction } from "../../../shared/ui";
import { info } from "../info";
import { isSame } from "../position";
import type { RecordedGame } from "../records/record";
import { askSlowly, type Line, lineOf, type Win } from "./findings";

const MOVE_MS = 650;

export interface Variation {
  /** How many of the game's moves come before it. */
  from: number;
  moves: Line["moves"];
  /** The win whose line this is, or will be once all of it is played. */
  win?: Win;
}

interface Judgement {
  result: RecordedGame["result"];
  forbidden: readonly Point[];
}

export function useVariation(game: Line, within: RefObject<Element | null>) {
  const [variation, setVariation] = useState<Variation | null>(null);
  const [judged, setJudged] = useState<Judgement & { variation: Variation }>();
  const { run, refusal } = useAction({ fleeting: true });
  const moves = variation
    ? [...game.moves.slice(0, variation.from), ...variation.moves]
    : game.moves;
  const line = { ...lineOf(game), moves };
  const steps = useSteps(info, line, within);

  const returnTo = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (returnTo.current !== null) steps.goTo(returnTo.current);
    returnTo.current = null;
  }, [variation]);

  useEffect(() => {
    if (!variation) return;
    const next = variation.win?.line[variation.moves.length];
    if (next) {
      const longer = { ...variation, moves: [...variation.moves, next] };
      const timer = setTimeout(() => setVariation(longer), MOVE_MS);
      return () => clearTimeout(timer);
    }
    let isShown = true;
    void run(async () => {
      const judgement = await askSlowly<Judgement>("try_moves", { game: line });
      if (isShown) setJudged({ ...judgement, variation });
    }).then((isLegal) => {
      if (isLegal || !isShown) return;
      const rest = variation.moves.slice(0, -1);
      if (rest.length > 0) setVariation({ from: variation.from, moves: rest });
      else leave(variation.from);
    });
    return () => {
      isShown = false;
    };
  }, [variation]);

  function enter(next: Variation): void {
    setVariation(next);
    steps.reset();
  }

  function leave(ply: number): void {
    if (!variation) {
      steps.goTo(ply);
      return;
    }
    returnTo.current = ply;
    setVariation(null);
  }

  function play(at: Point): void {
    const { shown } = steps;
    const from = Math.min(shown, variation?.from ?? shown);
    if (isSame(at, moves[shown])) steps.goTo(shown + 1);
    else enter({ from, moves: [...moves.slice(from, shown), at] });
  }

  function showWin(win: Win): void {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    enter({ from: win.ply, moves: isStill ? win.line : win.line.slice(0, 1), win });
  }

  const judgement = steps.isLatest && judged?.variation === variation ? judged : undefined;
  return { variation, line, steps, judgement, refusal, play, showWin, leave };
}
