import { type Grid, WALL } from "./grid";

export const ALGORITHMS = ["bfs", "dfs"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const isKnown = (name: string): name is Algorithm => ALGORITHMS.some((it) => it === name);

/** A depth-first walk is shown as a trail: its distances say little. */
export const showsDistances = (algorithm: string): boolean => algorithm !== "dfs";

/** Steps a second. */
export const SPEEDS = [2, 10, 30, 100, 300, 1000, 10_000, 100_000];
export const AT_ONCE = 0;
const PLEASANT_SECONDS = 5;

/** The slowest speed, from ten steps a second, that crosses this maze before anyone is bored. */
export function speedFor(grid: Grid): number {
  const open = grid.tiles.reduce((count, tile) => count + Number(tile !== WALL), 0);
  return SPEEDS.find((speed) => speed >= Math.max(10, open / PLEASANT_SECONDS)) ?? AT_ONCE;
}
