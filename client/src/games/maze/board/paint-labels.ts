import { type Grid, indexOf, OPEN, type Point } from "../model/grid";
import { ON_PATH, type Run } from "../model/run";
import { t } from "../texts";
import type { Palette } from "./palette";
import { centreOf, forVisible, tileSize, type Viewport } from "./viewport";

/** Sizes in CSS pixels. */
const MIN_NUMBERED_TILE = 15;
const MIN_FONT = 7.5;
const ROOMY_TILE = 36;
const MIN_END = 13;
const MIN_NUMBERED_END = 26;

/** At most one decimal, which only diagonal steps need. */
export const brief = (distance: number): string => String(Math.round(distance * 10) / 10);

/** Writes on the tiles: costs, distances, and the letters of the ends. */
export class Labels {
  private fontSize = 0;
  private endTiles: Set<number> | undefined;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly view: Viewport,
    private readonly palette: Palette,
    private readonly grid: Grid,
  ) {
    pen.textAlign = "center";
  }

  fits(run: Run): boolean {
    const size = tileSize(this.view);
    return size >= MIN_NUMBERED_TILE && size * this.shareFor(run) >= MIN_FONT;
  }

  /** In the middle, or small at the foot of tiles that are `numbered` and have room. */
  costs(numbered: boolean): void {
    const { view, grid } = this;
    if (tileSize(view) < (numbered ? ROOMY_TILE : MIN_NUMBERED_TILE)) return;
    this.pen.fillStyle = this.palette.ink;
    this.setFont(view.scale * (numbered ? 0.2 : 0.45), 400);
    forVisible(view, grid, (at, index) => {
      const cost = grid.tiles[index] ?? OPEN;
      if (cost > OPEN) this.write(numbered ? `×${cost}` : String(cost), at, numbered ? 0.31 : 0);
    });
  }

  /** Each tile's distance, or its f with g and h above. After a BFS, the others show N. */
  distances(run: Run): void {
    const { pen, view, palette, grid } = this;
    const none = run.answer && run.solver.algorithm === "bfs" ? t("noDistance") : "";
    const share = this.shareFor(run);
    const explained = run.measure === "f" && tileSize(view) >= ROOMY_TILE;
    this.setFont(view.scale * share, 500);
    const inkOf = (index: number) =>
      (run.marks[index] ?? 0) >= ON_PATH ? palette["on-path"] : palette.ink;
    forVisible(view, grid, (at, index) => {
      const measure = run.measureOf(index);
      if (measure === undefined && !none) return;
      pen.fillStyle = measure === undefined ? palette.faint : inkOf(index);
      if (!this.isEnd(index)) this.write(measure === undefined ? none : brief(measure), at);
    });
    if (!explained) return;
    this.setFont(view.scale * Math.min(0.2, share * 0.55), 400);
    forVisible(view, grid, (at, index) => {
      const [g, h] = [run.distanceOf(index), run.estimateOf(index)];
      if (g === undefined || h === undefined || this.isEnd(index)) return;
      pen.fillStyle = inkOf(index);
      this.write(`${brief(g)}+${brief(h)}`, at, -0.26);
    });
  }

  /** With a run, each end shows its distance too. */
  ends(run?: Run): void {
    const { grid, palette } = this;
    const labelOf = (at: Point) => run?.distanceOf(indexOf(grid, at));
    for (const goal of grid.goals) this.end(goal, palette.goal, t("goalLetter"), labelOf(goal));
    this.end(grid.start, palette.start, t("startLetter"), labelOf(grid.start));
  }

  private isEnd(index: number): boolean {
    const { grid } = this;
    this.endTiles ??= new Set([grid.start, ...grid.goals].map((at) => indexOf(grid, at)));
    return this.endTiles.has(index);
  }

  /** The font's share of a tile at which the run's longest number fits. */
  private shareFor(run: Run): number {
    const letters = String(Math.floor(run.farthest)).length + (run.fractional ? 1.5 : 0);
    return Math.min(tileSize(this.view) > ROOMY_TILE ? 0.32 : 0.5, 1.15 / letters);
  }

  private end(at: Point, colour: string, letter: string, distance?: number): void {
    const { pen, view, grid } = this;
    const side = Math.max(view.scale, MIN_END * view.density);
    // An end that is drawn larger than its tile must not be cut off at the grid's edge.
    const spill = (side / view.scale - 1) / 2;
    const within = (place: number, tiles: number) =>
      tiles - 1 < 2 * spill ? place : Math.min(Math.max(place, spill), tiles - 1 - spill);
    const place: Point = [within(at[0], grid.width), within(at[1], grid.height)];
    const [x, y] = centreOf(view, place);
    pen.fillStyle = colour;
    pen.fillRect(x - side / 2, y - side / 2, side, side);
    pen.fillStyle = this.palette["on-end"];
    const numbered = distance !== undefined && side >= MIN_NUMBERED_END * view.density;
    this.setFont(side * (numbered ? 0.44 : 0.62), 700);
    this.write(letter, place, numbered ? -0.16 : 0);
    if (!numbered) return;
    this.setFont(side * 0.3, 500);
    this.write(brief(distance), place, 0.26);
  }

  private setFont(size: number, weight: number): void {
    this.fontSize = size;
    this.pen.font = `${weight} ${size}px system-ui, sans-serif`;
  }

  /** Capitals and digits stand about 0.72 em tall, which no `textBaseline` centres. */
  private write(text: string, at: Point, down = 0): void {
    const [x, y] = centreOf(this.view, [at[0], at[1] + down]);
    this.pen.fillText(text, x, y + this.fontSize * 0.36);
  }
}
