import type { Grid, Point } from "./grid";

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

/** Below this, rounding a tile down to whole pixels would waste too much of the screen. */
const MIN_WHOLE_SCALE = 4;

/** The largest picture of the whole grid that fits in a box of CSS pixels. */
export function fit(grid: Grid, boxWidth: number, boxHeight: number, density: number): Viewport {
  const most = Math.min(boxWidth / grid.width, boxHeight / grid.height) * density;
  const scale = most >= MIN_WHOLE_SCALE ? Math.floor(most) : most;
  const pixels = (tiles: number) => Math.max(1, Math.round(tiles * scale));
  return {
    scale,
    left: 0,
    top: 0,
    width: pixels(grid.width),
    height: pixels(grid.height),
    density,
  };
}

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
export function visibleTiles(view: Viewport, grid: Grid) {
  const [x, y] = tileAt(view, 0, 0).map((first) => Math.max(0, first)) as [number, number];
  const across = Math.min(grid.width, Math.ceil((view.width - view.left) / view.scale)) - x;
  const down = Math.min(grid.height, Math.ceil((view.height - view.top) / view.scale)) - y;
  return { x, y, across, down };
}
