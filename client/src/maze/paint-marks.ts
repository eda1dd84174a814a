import { endAt, type Grid, indexOf, type Point, pointOf } from "./grid";
import type { Palette } from "./palette";
import type { Run } from "./run";
import { centreOf, cornerOf, type Viewport, visibleTiles } from "./viewport";

/** Sizes in CSS pixels. */
const MIN_NUMBERED_TILE = 15;
const MIN_DOTTED_TILE = 6;
const ROOMY_TILE = 36;
const MIN_END = 13;

/** Draws what lies on the tiles: the path, distances, the ends and the cursor. */
export class Marks {
  private fontSize = 0;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly view: Viewport,
    private readonly palette: Palette,
    private readonly grid: Grid,
  ) {
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.lineCap = "round";
  }

  get fitsNumbers(): boolean {
    return this.view.scale >= MIN_NUMBERED_TILE * this.view.density;
  }

  /** A path that is `wide` has room for numbers on it. */
  path(tiles: Uint32Array, wide: boolean): void {
    const { pen, view } = this;
    pen.beginPath();
    for (const tile of tiles) pen.lineTo(...centreOf(view, pointOf(this.grid, tile)));
    pen.lineWidth = Math.max(view.scale * (wide ? 0.7 : 0.36), 2 * view.density);
    pen.strokeStyle = this.palette.path;
    pen.stroke();
  }

  /** Each tile's distance. Once the run has ended, the tiles without one show `none`. */
  distances(run: Run, none: string): void {
    const { pen, view, palette, grid } = this;
    const share = view.scale > ROOMY_TILE * view.density ? 0.32 : 0.44;
    const onPath = new Set(run.answer?.path);
    this.setFont(view.scale * Math.min(share, 1.1 / String(run.farthest).length), 500);
    for (const [at, index] of this.visible()) {
      const distance = run.distances?.[index] ?? -1;
      if ((distance < 0 && !run.answer) || endAt(grid, at) >= 0) continue;
      pen.fillStyle =
        distance < 0 ? palette.faint : onPath.has(index) ? palette["on-path"] : palette.ink;
      this.write(distance < 0 ? none : String(distance), ...centreOf(view, at));
    }
  }

  /** A dot on each tile that waits for its visit. */
  frontier(run: Run): void {
    const { pen, view } = this;
    if (view.scale < MIN_DOTTED_TILE * view.density) return;
    pen.fillStyle = this.palette.faint;
    for (const [at, index] of this.visible()) {
      if (run.visitedAt[index] || (run.distances?.[index] ?? -1) < 0) continue;
      pen.beginPath();
      pen.arc(...centreOf(view, at), view.scale * 0.11, 0, 2 * Math.PI);
      pen.fill();
    }
  }

  ends(startLetter: string, goalLetter: string, distances?: Float32Array): void {
    const { grid, palette } = this;
    const labelOf = (at: Point) => distances?.[indexOf(grid, at)] ?? -1;
    for (const goal of grid.goals) this.end(goal, palette.goal, goalLetter, labelOf(goal));
    this.end(grid.start, palette.start, startLetter, labelOf(grid.start));
  }

  outline(at: Point, colour: string): void {
    const { pen, view } = this;
    const thickness = Math.max(view.density * 2, Math.round(view.scale / 16));
    const [x, y] = cornerOf(view, at);
    pen.lineWidth = thickness;
    pen.strokeStyle = colour;
    const side = view.scale - thickness;
    pen.strokeRect(x + thickness / 2, y + thickness / 2, side, side);
  }

  private end(at: Point, colour: string, letter: string, distance: number): void {
    const { pen, view } = this;
    const side = Math.max(view.scale, MIN_END * view.density);
    const [centreX, centreY] = centreOf(view, at);
    // An end that is drawn larger than its tile must not be cut off at the edge.
    const x = Math.min(Math.max(centreX, side / 2), view.width - side / 2);
    const y = Math.min(Math.max(centreY, side / 2), view.height - side / 2);
    pen.fillStyle = colour;
    pen.fillRect(x - side / 2, y - side / 2, side, side);
    pen.fillStyle = this.palette["on-end"];
    const numbered = distance >= 0 && side >= 26 * view.density;
    this.setFont(side * (numbered ? 0.44 : 0.62), 700);
    this.write(letter, x, numbered ? y - side * 0.16 : y);
    if (!numbered) return;
    this.setFont(side * 0.3, 500);
    this.write(String(distance), x, y + side * 0.26);
  }

  private setFont(size: number, weight: number): void {
    this.fontSize = size;
    this.pen.font = `${weight} ${size}px system-ui, sans-serif`;
  }

  /** Capitals and digits stand about 0.72 em tall, which no `textBaseline` centres. */
  private write(text: string, x: number, y: number): void {
    this.pen.fillText(text, x, y + this.fontSize * 0.36);
  }

  private *visible(): Generator<[Point, number]> {
    const { x, y, across, down } = visibleTiles(this.view, this.grid);
    for (let row = y; row < y + down; row++) {
      for (let column = x; column < x + across; column++) {
        yield [[column, row], row * this.grid.width + column];
      }
    }
  }
}
