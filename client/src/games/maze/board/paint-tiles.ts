import type { Drawing } from "../model/drawing";
import { type Grid, type Point, pointOf, WALL } from "../model/grid";
import type { Palette } from "./palette";
import { cornerOf, tileSize, type Viewport, visibleTiles } from "./viewport";

const FADE_MS = 160;
const MIN_RULED_TILE = 7;

/** Covers each tile that has just changed with what is left of its old colour. */
export function paintFades(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  { grid, fades }: Pick<Drawing, "grid" | "fades">,
): void {
  const now = performance.now();
  for (const [index, { was, since }] of fades) {
    const left = 1 - (now - since) / FADE_MS;
    if (left <= 0) {
      fades.delete(index);
      continue;
    }
    pen.globalAlpha = left * left;
    pen.fillStyle = was === WALL ? palette.wall : palette.open;
    pen.fillRect(...cornerOf(view, pointOf(grid, index)), view.scale, view.scale);
  }
  pen.globalAlpha = 1;
}

/** Pales the tiles and dots them, so that an erasure shows as unsent too. */
export function paintUnsent(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  tiles: Iterable<Point>,
): void {
  const { scale } = view;
  for (const at of new Map([...tiles].map((at) => [at.join(), at])).values()) {
    const [x, y] = cornerOf(view, at);
    pen.globalAlpha = 0.6;
    pen.fillStyle = palette.open;
    pen.fillRect(x, y, scale, scale);
    pen.fillStyle = palette.wall;
    pen.fillRect(x + scale * 0.42, y + scale * 0.42, scale * 0.16, scale * 0.16);
  }
  pen.globalAlpha = 1;
}

/** The lines between tiles, and the one around them all. */
export function paintRules(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  grid: Grid,
): void {
  const { x, y, across, down } = visibleTiles(view, grid);
  const [left, top] = cornerOf(view, [x, y]);
  const [width, height] = [across * view.scale, down * view.scale];
  const thickness = Math.max(1, Math.floor(view.density / 1.5));
  pen.globalAlpha = 0.25;
  pen.fillStyle = pen.strokeStyle = palette.line;
  if (tileSize(view) >= MIN_RULED_TILE) {
    for (let column = 1; column < across; column++) {
      pen.fillRect(left + column * view.scale, top, thickness, height);
    }
    for (let row = 1; row < down; row++)
      pen.fillRect(left, top + row * view.scale, width, thickness);
  }
  pen.lineWidth = thickness;
  pen.strokeRect(left + thickness / 2, top + thickness / 2, width - thickness, height - thickness);
  pen.globalAlpha = 1;
}
