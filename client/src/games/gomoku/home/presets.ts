// The games that are one click away.
import type { Terms } from "../game";

export const USUAL: Terms = {
  width: 15,
  height: 15,
  rule: "freestyle",
  fouls: "refuse",
  opening: "free",
  clock: null,
};

function timed(minutes: number, increment: number, terms: Partial<Terms> = {}): Terms {
  return { ...USUAL, ...terms, clock: { initial: minutes * 60, increment } };
}

export const TIMED = [
  { name: "blitz", terms: timed(3, 2) },
  { name: "swap2", terms: timed(10, 5, { rule: "standard", opening: "swap2" }) },
  { name: "renju", terms: timed(15, 10, { rule: "renju", opening: "taraguchi10" }) },
] as const;

export const CLASSIC = { width: 15, height: 18, first: "white", colour: "white" };
