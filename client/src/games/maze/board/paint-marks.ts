import { type Grid, type Point, pointOf } from "../model/grid";
import { FRONTIER, type Run } from "../model/run";
import type { Palette } from "./palette";
import { centreOf, cornerOf, forVisible, tileSize, type Viewport, visibleTiles } from "./viewport";

/** In CSS pixels. Smaller tiles have only their colour. */
export const MIN_MARKED_TILE = 6;
/** More would take longer than a frame, and hide the tiles. Zooming in shows them all. */
const MAX_TINY_JUMPS = 3000;

/** Draws the shapes that lie on the tiles: the path, the frontier, jumps and outlines. */
export class Marks {
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly view: Viewport,
    private readonly palette: Palette,
    private readonly grid: Grid,
  ) {}

  /** A path that is `wide` has room for numbers on it. */
  path(tiles: Uint32Array, wide: boolean): void {
    const { pen, view, grid } = this;
    const { x, y, across, down } = visibleTiles(view, grid);
    pen.beginPath();
    let joined = false;
    for (const tile of tiles) {
      const column = tile % grid.width;
      const row = (tile - column) / grid.width;
      const near = column >= x - 1 && column <= x + across && row >= y - 1 && row <= y + down;
      if (near) pen[joined ? "lineTo" : "moveTo"](...centreOf(view, pointOf(grid, tile)));
      joined = near;
    }
    const thin = tileSize(view) < MIN_MARKED_TILE;
    pen.lineJoin = thin ? "bevel" : "round";
    pen.lineCap = "round";
    pen.lineWidth = Math.max(view.scale * (wide ? 0.7 : 0.4), 2 * view.density);
    pen.strokeStyle = this.palette[thin ? "thin-path" : "path"];
    pen.stroke();
  }

  /** A frame on each tile that waits for its visit. Visited tiles are plain. */
  frontier(marks: Uint8Array): void {
    const { pen, view } = this;
    if (tileSize(view) < MIN_MARKED_TILE) return;
    const thickness = Math.max(1, Math.round(view.scale / 28));
    const inset = Math.round(view.scale * 0.06) + 1 + thickness / 2;
    pen.lineWidth = thickness;
    pen.lineJoin = "miter";
    pen.strokeStyle = this.palette.frontier;
    forVisible(view, this.grid, (at, index) => {
      if (marks[index] !== FRONTIER) return;
      const [x, y] = cornerOf(view, at);
      pen.strokeRect(x + inset, y + inset, view.scale - 2 * inset, view.scale - 2 * inset);
    });
  }

  /** An arrow for each. It stops short of the middle of tiles that are `numbered`. */
  jumps(run: Run, numbered: boolean): void {
    const { pen, view, grid } = this;
    const [gap, barb] = [view.scale * (numbered ? 0.46 : 0), view.scale * 0.18];
    const marked = tileSize(view) >= MIN_MARKED_TILE;
    let left = marked ? Infinity : MAX_TINY_JUMPS;
    pen.beginPath();
    run.forEachJump((from, to) => {
      if (left-- <= 0) return;
      const [x, y] = centreOf(view, pointOf(grid, from));
      const [u, v] = centreOf(view, pointOf(grid, to));
      if (Math.max(x, u) < 0 || Math.min(x, u) > view.width) return;
      if (Math.max(y, v) < 0 || Math.min(y, v) > view.height) return;
      const length = Math.hypot(u - x, v - y);
      const [dx, dy] = [(u - x) / length, (v - y) / length];
      const [tipX, tipY] = [u - dx * gap, v - dy * gap];
      pen.moveTo(x + dx * gap, y + dy * gap);
      pen.lineTo(tipX, tipY);
      if (!marked) return;
      pen.moveTo(tipX - (dx + dy * 0.7) * barb, tipY - (dy - dx * 0.7) * barb);
      pen.lineTo(tipX, tipY);
      pen.lineTo(tipX - (dx - dy * 0.7) * barb, tipY - (dy + dx * 0.7) * barb);
    });
    pen.lineWidth = Math.max(view.density, view.scale / 22);
    pen.lineCap = pen.lineJoin = "round";
    pen.strokeStyle = this.palette.frontier;
    pen.stroke();
  }

  ring(at: Point, colour: string): void {
    const { pen, view } = this;
    pen.beginPath();
    pen.arc(...centreOf(view, at), Math.max(view.scale * 0.42, 6 * view.density), 0, 2 * Math.PI);
    pen.lineWidth = Math.max(view.density * 2, view.scale / 14);
    pen.strokeStyle = colour;
    pen.stroke();
  }

  /** Never too small to find. */
  outline(at: Point, colour: string): void {
    const { pen, view } = this;
    const thickness = Math.max(view.density * 2, Math.round(view.scale / 16));
    const side = Math.max(view.scale - thickness, 4 * thickness);
    const [x, y] = centreOf(view, at);
    pen.lineWidth = thickness;
    pen.lineJoin = "round";
    pen.strokeStyle = colour;
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}
