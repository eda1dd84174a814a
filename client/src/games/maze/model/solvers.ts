import { type Grid, WALL } from "./grid";

export const ALGORITHMS = [
  "bfs",
  "dfs",
  "dijkstra",
  "astar",
  "greedy",
  "bidirectional",
  "jps",
] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const isKnown = (name: string): name is Algorithm => ALGORITHMS.some((it) => it === name);

/** Steps a second. */
export const SPEEDS = [2, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 1_000_000];
export const AT_ONCE = 0;
const PLEASANT_SECONDS = 5;

/** The slowest speed, from ten steps a second, that crosses this maze before anyone is bored. */
export function speedFor(grid: Grid): number {
  let open = 0;
  for (let index = 0; index < grid.tiles.length; index++) if (grid.tiles[index] !== WALL) open++;
  return SPEEDS.find((speed) => speed >= Math.max(10, open / PLEASANT_SECONDS)) ?? AT_ONCE;
}
