import { type Grid, OPEN, type Point, WALL } from "../model/grid";

interface Preset {
  algorithm: "bfs" | "dfs";
  rows: string[];
}

export const CLASSICS: Preset[] = [
  {
    algorithm: "bfs",
    rows: [
      "......G.",
      "........",
      "........",
      "........",
      "........",
      "........",
      "........",
      "..S.....",
    ],
  },
  {
    algorithm: "dfs",
    rows: [
      "##########",
      "S..#######",
      "##.#######",
      "##....####",
      "##.##.####",
      "##.#...###",
      "#####.####",
      "#####...##",
      "#######..G",
      "##########",
    ],
  },
];

/** Large enough for a real maze, with tiles that a finger can hit on a phone. */
export const BLANK = { width: 17, height: 17 };

export function pictureOf(rows: string[]): Grid {
  const marks = rows.join("");
  const width = marks.length / rows.length;
  const find = (mark: string): Point => [
    marks.indexOf(mark) % width,
    Math.floor(marks.indexOf(mark) / width),
  ];
  const tiles = Uint8Array.from(marks, (mark) => (mark === "#" ? WALL : OPEN));
  return { width, height: rows.length, tiles, start: find("S"), goals: [find("G")] };
}
