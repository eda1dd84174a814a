import { unzlibSync } from "fflate";

export type Point = readonly [x: number, y: number];

export const WALL = 0;
export const OPEN = 1;
export const MAX_COST = 9;

export interface Size {
  width: number;
  height: number;
}

export interface Ends {
  start: Point;
  goals: readonly Point[];
}

/** On the wire `tiles` is compressed; everywhere else it is one byte a tile, row by row. */
export interface Grid extends Size, Ends {
  tiles: Uint8Array;
}

export function unpack({ width, height, tiles, start, goals }: Grid): Grid {
  return { width, height, tiles: unzlibSync(tiles), start, goals };
}

export const sameTiles = (a: Grid, b: Grid): boolean =>
  a.width === b.width &&
  a.tiles.length === b.tiles.length &&
  a.tiles.every((byte, index) => byte === b.tiles[index]);

export const indexOf = (grid: Size, [x, y]: Point): number => y * grid.width + x;

export const pointOf = (grid: Size, index: number): Point => [
  index % grid.width,
  Math.floor(index / grid.width),
];

export const same = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export const inside = (grid: Size, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x < grid.width && y < grid.height;

export const nearestInside = (grid: Size, [x, y]: Point): Point => [
  Math.min(Math.max(x, 0), grid.width - 1),
  Math.min(Math.max(y, 0), grid.height - 1),
];

/** Which end is on a tile: 0 for the start, from 1 for the goals, and -1 for none. */
export const endAt = (ends: Ends, at: Point): number =>
  [ends.start, ...ends.goals].findIndex((end) => same(end, at));

/** The tiles after `from` up to `to`. Each shares an edge with the last, so nothing slips by. */
export function line(from: Point, to: Point): Point[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  const tiles: Point[] = [];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    tiles.push([from[0] + x * Math.sign(dx), from[1] + y * Math.sign(dy)]);
  }
  return tiles;
}

/** The tiles of the rectangle with these opposite corners: all of them, or its border. */
export function rectangle(from: Point, to: Point, filled: boolean): Point[] {
  const [left, right] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  const [top, bottom] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
  const tiles: Point[] = [];
  for (let y = top; y <= bottom; y++) {
    const stride = filled || y === top || y === bottom ? 1 : Math.max(1, right - left);
    for (let x = left; x <= right; x += stride) tiles.push([x, y]);
  }
  return tiles;
}
