import type { Drawing } from "./drawing";
import { type Grid, pointOf, WALL } from "./grid";
import { type Palette, ramp } from "./palette";
import type { Run } from "./run";
import { cornerOf, type Viewport, visibleTiles } from "./viewport";

const SHADES = 64;
const MAX_COST = 9;
const FADE_MS = 160;
const MIN_RULED_TILE = 7;

/** Fills the tiles by way of a bitmap, so a frame costs no more than the canvas has pixels. */
export function paintTiles(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  grid: Grid,
  run?: Run,
): void {
  const { x, y, across, down } = visibleTiles(view, grid);
  const perPixel = Math.max(1, 1 / view.scale);
  const image = new ImageData(Math.ceil(across / perPixel), Math.ceil(down / perPixel));
  const pixels = new Uint32Array(image.data.buffer);
  const plain = [
    ...ramp(palette.wall, palette.wall, 1),
    ...ramp(palette.open, palette.costly, MAX_COST),
  ];
  const walked = ramp(palette.near, palette.far, SHADES);
  const shadesPerStep = (SHADES - 1) / Math.max(1, run?.steps ?? 0);

  for (let row = 0, pixel = 0; row < image.height; row++) {
    const rowStart = (y + Math.floor(row * perPixel)) * grid.width + x;
    for (let column = 0; column < image.width; column++) {
      const index = rowStart + Math.floor(column * perPixel);
      const step = run?.visitedAt[index];
      const colour = step
        ? walked[Math.floor(step * shadesPerStep)]
        : plain[grid.tiles[index] ?? 0];
      pixels[pixel++] = colour ?? 0;
    }
  }

  const bitmap = scratchCanvas(image);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(bitmap, ...cornerOf(view, [x, y]), across * view.scale, down * view.scale);
}

let scratch: HTMLCanvasElement | undefined;

function scratchCanvas(image: ImageData): HTMLCanvasElement {
  scratch ??= document.createElement("canvas");
  scratch.width = image.width;
  scratch.height = image.height;
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  return scratch;
}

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

export function paintRules(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  grid: Grid,
): void {
  if (view.scale < MIN_RULED_TILE * view.density) return;
  const { x, y, across, down } = visibleTiles(view, grid);
  const [left, top] = cornerOf(view, [x, y]);
  const thickness = Math.max(1, Math.floor(view.density / 1.5));
  pen.beginPath();
  for (let column = 1; column < across; column++) {
    pen.rect(left + column * view.scale, top, thickness, down * view.scale);
  }
  for (let row = 1; row < down; row++) {
    pen.rect(left, top + row * view.scale, across * view.scale, thickness);
  }
  pen.globalAlpha = 0.25;
  pen.fillStyle = palette.line;
  pen.fill();
  pen.globalAlpha = 1;
}
