import { signal } from "@preact/signals";
import type { Point, Size } from "../model/grid";
import { tileSize, type Viewport } from "./viewport";

/** Below this, rounding a tile down to whole pixels would waste too much of the screen. */
const MIN_WHOLE_SCALE = 6;
/** Sizes in CSS pixels. */
const LARGEST_TILE = 120;
const EASY_TILE = 13;
/** How far past an edge one can pan, to get a corner out from under the zoom buttons. */
const OVERSHOOT = 56;

export const ZOOM_STEP = 1.6;

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** Which part of a grid a box shows. Positions are CSS pixels from the box's top left. */
export class Camera {
  /** Whether there is reason to offer zoom buttons. */
  readonly cramped = signal(false);
  view: Viewport = { scale: 1, left: 0, top: 0, width: 0, height: 0, density: 1 };
  /** Called after each move. The lanes of a race share one camera. */
  readonly watchers = new Set<() => void>();

  private grid: Size = { width: 1, height: 1 };
  private box: Size = { width: 1, height: 1 };
  /** 1 shows the whole grid. */
  private zoom = 1;
  /** The place in the middle of the box, in tiles. */
  private centre: Point = [0, 0];

  /** A grid of another size is shown whole. */
  frame(grid: Size, box: Size): void {
    if (grid.width !== this.grid.width || grid.height !== this.grid.height) this.zoom = 1;
    this.grid = grid;
    this.box = box;
    this.settle();
  }

  /** The place under a position, in tiles and their fractions. */
  placeAt([x, y]: Point): Point {
    const { left, top, scale, density } = this.view;
    return [(x * density - left) / scale, (y * density - top) / scale];
  }

  pan([dx, dy]: Point): void {
    const tile = tileSize(this.view);
    this.centre = [this.centre[0] - dx / tile, this.centre[1] - dy / tile];
    this.move();
  }

  /** Whatever is at the position `around` stays there. */
  zoomBy(factor: number, around: Point = [this.box.width / 2, this.box.height / 2]): void {
    const [dx, dy] = [around[0] - this.box.width / 2, around[1] - this.box.height / 2];
    const before = tileSize(this.view);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(1, LARGEST_TILE / this.fittedTile));
    const drift = 1 / before - devicePixelRatio / this.scale;
    this.centre = [this.centre[0] + dx * drift, this.centre[1] + dy * drift];
    this.move();
  }

  showAll(): void {
    this.zoom = 1;
    this.move();
  }

  /** Pan no further than it takes to show this tile and its neighbours. */
  reveal([x, y]: Point): void {
    const reach = (side: number) => Math.max(0, side / 2 / tileSize(this.view) - 1.5);
    const [across, down] = [reach(this.box.width), reach(this.box.height)];
    this.centre = [
      clamp(this.centre[0], x + 0.5 - across, x + 0.5 + across),
      clamp(this.centre[1], y + 0.5 - down, y + 0.5 + down),
    ];
    this.move();
  }

  private get fittedTile(): number {
    return Math.min(this.box.width / this.grid.width, this.box.height / this.grid.height);
  }

  private get scale(): number {
    const exact = this.fittedTile * this.zoom * devicePixelRatio;
    return exact >= MIN_WHOLE_SCALE ? Math.floor(exact) : exact;
  }

  private move(): void {
    this.settle();
    for (const watcher of this.watchers) watcher();
  }

  private settle(): void {
    const { grid, box, scale } = this;
    const density = devicePixelRatio;
    const [width, height] = [Math.floor(box.width * density), Math.floor(box.height * density)];
    const keepInSight = (centre: number, tiles: number, pixels: number) => {
      const half = (pixels / 2 - OVERSHOOT * density) / scale;
      const fits = this.zoom === 1 || tiles < 2 * half;
      return fits ? tiles / 2 : clamp(centre, half, tiles - half);
    };
    const x = keepInSight(this.centre[0], grid.width, width);
    const y = keepInSight(this.centre[1], grid.height, height);
    this.centre = [x, y];
    const [left, top] = [Math.round(width / 2 - x * scale), Math.round(height / 2 - y * scale)];
    this.view = { scale, left, top, width, height, density };
    this.cramped.value = this.zoom > 1 || this.fittedTile < EASY_TILE;
  }
}
