/** Where things are on a drawn board. Lengths are in cells unless they say otherwise. */

import type { Point } from "../../../duel";

export interface Size {
  width: number;
  height: number;
}

/** From the outermost lines to the board's edge: room for half a stone and the coordinates. */
export const MARGIN = 1.1;

/** Browsers set text badly at sizes below one unit, so it is set large and scaled down. */
export const TEXT_SCALE = 40;

export function extent({ width, height }: Size, margin: number): Size {
  return { width: width - 1 + 2 * margin, height: height - 1 + 2 * margin };
}

export function aspect(size: Size): number {
  const { width, height } = extent(size, MARGIN);
  return width / height;
}

export function columnName(x: number): string {
  return String.fromCharCode("a".charCodeAt(0) + x);
}

export function pointName([x, y]: Point, { height }: Size): string {
  return `${columnName(x)}${height - y}`;
}

export function centre({ width, height }: Size): Point {
  return [Math.floor(width / 2), Math.floor(height / 2)];
}

/** The intersection nearest to a place that may lie between the lines, or outside them. */
export function nearest(x: number, y: number, { width, height }: Size): Point {
  const snap = (value: number, lines: number) =>
    Math.min(Math.max(Math.round(value), 0), lines - 1);
  return [snap(x, width), snap(y, height)];
}

export function starPoints(size: Size): Point[] {
  const { width, height } = size;
  const shorter = Math.min(width, height);
  const inset = shorter >= 13 ? 3 : 2;
  const corners = [inset, width - 1 - inset].flatMap((x) =>
    [inset, height - 1 - inset].map((y): Point => [x, y]),
  );
  return [...(shorter >= 8 ? corners : []), ...(width % 2 && height % 2 ? [centre(size)] : [])];
}
