import { BLOCK_SIDE, type Blocks } from "../model/blocks";
import { type Grid, MAX_COST, OPEN, WALL } from "../model/grid";
import { FRONTIER, ON_PATH, SHADES, VISITED } from "../model/run";
import { channels, mix, type Palette } from "./palette";
import { type Viewport, visibleTiles } from "./viewport";

/** One byte a tile, and where those have changed. */
interface Layer {
  marks: Uint8Array;
  blocks: Blocks;
}

const KINDS_OF_TILE = MAX_COST + 1;
/** With fewer device pixels to a tile, hard edges would make even corridors look uneven. */
const MIN_CRISP_SCALE = 3;

/**
 * The tiles as an image that is kept between frames: panning only copies it, and a stroke or a
 * step repaints only its block. Where tiles are smaller than pixels, each pixel averages a square
 * of them, so that a thin wall fades and never vanishes.
 */
export class Bitmap {
  private readonly canvas = document.createElement("canvas");
  private madeOf: unknown[] = [];
  private colours = new Uint32Array();
  /** How many changes each block had when it was painted, or -1. */
  private painted = new Float64Array();

  paint(
    pen: CanvasRenderingContext2D,
    view: Viewport,
    palette: Palette,
    { grid, blocks, run }: { grid: Grid; blocks: Blocks; run: Layer | undefined },
    withPath: boolean,
  ): void {
    const pool = Math.min(BLOCK_SIDE, 2 ** Math.max(0, Math.floor(-Math.log2(view.scale))));
    const madeOf = [blocks, run, palette, pool, withPath];
    if (madeOf.some((part, index) => part !== this.madeOf[index])) {
      this.madeOf = madeOf;
      this.colours = colourTable(palette, withPath);
      this.painted = new Float64Array(blocks.changes.length).fill(-1);
      this.canvas.width = Math.ceil(grid.width / pool);
      this.canvas.height = Math.ceil(grid.height / pool);
    }

    const { x, y, across, down } = visibleTiles(view, grid);
    for (let row = Math.floor(y / BLOCK_SIDE); row * BLOCK_SIDE < y + down; row++) {
      for (let column = Math.floor(x / BLOCK_SIDE); column * BLOCK_SIDE < x + across; column++) {
        const block = row * blocks.across + column;
        const changes = (blocks.changes[block] ?? 0) + (run?.blocks.changes[block] ?? 0);
        if (changes === this.painted[block]) continue;
        this.painted[block] = changes;
        this.paintBlock(grid, run?.marks, column * BLOCK_SIDE, row * BLOCK_SIDE, pool, withPath);
      }
    }

    const { left, top, scale } = view;
    pen.imageSmoothingEnabled = scale < MIN_CRISP_SCALE && !Number.isInteger(scale);
    pen.drawImage(
      this.canvas,
      ...([x / pool, y / pool, across / pool, down / pool] as const),
      ...([left + x * scale, top + y * scale, across * scale, down * scale] as const),
    );
  }

  private paintBlock(
    { tiles, width, height }: Grid,
    marks: Uint8Array | undefined,
    left: number,
    top: number,
    pool: number,
    withPath: boolean,
  ): void {
    const { colours } = this;
    const [right, bottom] = [
      Math.min(width, left + BLOCK_SIDE),
      Math.min(height, top + BLOCK_SIDE),
    ];
    const image = new ImageData(Math.ceil((right - left) / pool), Math.ceil((bottom - top) / pool));
    const pixels = new Uint32Array(image.data.buffer);
    const colourAt = (index: number) =>
      colours[(marks?.[index] ?? 0) * KINDS_OF_TILE + (tiles[index] ?? 0)] ?? 0;

    function pooled(x: number, y: number): number {
      let [red, green, blue, count] = [0, 0, 0, 0];
      for (let row = y; row < y + pool && row < bottom; row++) {
        for (let column = x; column < x + pool && column < right; column++, count++) {
          const colour = colourAt(row * width + column);
          if (withPath && (marks?.[row * width + column] ?? 0) >= ON_PATH) return colour;
          red += colour & 255;
          green += (colour >> 8) & 255;
          blue += (colour >> 16) & 255;
        }
      }
      return pixelOf(red / count, green / count, blue / count);
    }

    for (let y = top, pixel = 0; y < bottom; y += pool) {
      for (let x = left; x < right; x += pool) {
        pixels[pixel++] = pool === 1 ? colourAt(y * width + x) : pooled(x, y);
      }
    }
    this.canvas.getContext("2d")?.putImageData(image, left / pool, top / pool);
  }
}

const pixelOf = (red = 0, green = 0, blue = 0): number =>
  (255 << 24) | (blue << 16) | (green << 8) | red;

/** A pixel for each mark of a run on each kind of tile. A cost shows through the mark. */
function colourTable(palette: Palette, withPath: boolean): Uint32Array<ArrayBuffer> {
  const [near, far, costly] = [
    channels(palette.near),
    channels(palette.far),
    channels(palette.costly),
  ];
  const colours = new Uint32Array(2 * ON_PATH * KINDS_OF_TILE);
  for (let mark = 0; mark < 2 * ON_PATH; mark++) {
    const state = mark % ON_PATH;
    const ground =
      state >= VISITED
        ? mix(near, far, (state - VISITED) / SHADES)
        : channels(state === FRONTIER ? palette.waiting : palette.open);
    for (let tile = 0; tile < KINDS_OF_TILE; tile++) {
      let colour = mix(ground, costly, tile > OPEN ? (tile + 1) / (state ? 18 : 10) : 0);
      if (withPath && mark >= ON_PATH) colour = channels(palette["thin-path"]);
      if (tile === WALL) colour = channels(palette.wall);
      colours[mark * KINDS_OF_TILE + tile] = pixelOf(...colour);
    }
  }
  return colours;
}
