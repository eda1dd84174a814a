import type { Point, Size } from "../model/grid";

/** Where the tiles lie on a canvas, in device pixels. */
export interface Viewport {
  /** The side of a tile. */
  scale: number;
  /** The top left corner of tile 0,0. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  density: number;
}

/** The side of a tile in CSS pixels. */
export const tileSize = (view: Viewport): number => view.scale / view.density;

export const tileAt = (view: Viewport, x: number, y: number): Point => [
  Math.floor((x - view.left) / view.scale),
  Math.floor((y - view.top) / view.scale),
];

export const cornerOf = (view: Viewport, [x, y]: Point): Point => [
  view.left + x * view.scale,
  view.top + y * view.scale,
];

export const centreOf = (view: Viewport, [x, y]: Point): Point =>
  cornerOf(view, [x + 0.5, y + 0.5]);

/** The tiles on the canvas: from `x`, `y`, so many `across` and `down`. */
export function visibleTiles(view: Viewport, grid: Size) {
  const [x, y] = tileAt(view, 0, 0).map((first) => Math.max(0, first)) as [number, number];
  const across = Math.min(grid.width, Math.ceil((view.width - view.left) / view.scale)) - x;
  const down = Math.min(grid.height, Math.ceil((view.height - view.top) / view.scale)) - y;
  return { x, y, across, down };
}

export function forVisible(view: Viewport, grid: Size, visit: (at: Point, index: number) => void) {
  const { x, y, across, down } = visibleTiles(view, grid);
  for (let row = y; row < y + down; row++) {
    for (let column = x; column < x + across; column++) {
      visit([column, row], row * grid.width + column);
    }
  }
}
