import type { Blocks } from "../model/blocks";
import type { Drawing } from "../model/drawing";
import { type Grid, type Point, pointOf } from "../model/grid";
import type { Run } from "../model/run";
import type { Bitmap } from "./bitmap";
import { Labels } from "./paint-labels";
import { Marks, MIN_MARKED_TILE } from "./paint-marks";
import { paintFades, paintRules, paintUnsent } from "./paint-tiles";
import type { Palette } from "./palette";
import { tileSize, type Viewport } from "./viewport";

export interface Scene {
  readonly grid: Grid;
  readonly blocks: Blocks;
  readonly fades?: Drawing["fades"];
  readonly unsent?: Iterable<Point>;
  readonly run?: Run | undefined;
}

/** A line through more tiny tiles than this takes longer than a frame, so the bitmap shows it. */
const MAX_STROKED_PATH = 1500;

export function paintScene(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  bitmap: Bitmap,
  { grid, blocks, fades, unsent, run }: Scene,
  cursor?: Point,
): void {
  const path = run?.answer?.path;
  const pixelPath = !!path && path.length > MAX_STROKED_PATH && tileSize(view) < MIN_MARKED_TILE;
  pen.clearRect(0, 0, view.width, view.height);
  bitmap.paint(pen, view, palette, { grid, blocks, run }, pixelPath);
  if (fades) paintFades(pen, view, palette, { grid, fades });
  paintRules(pen, view, palette, grid);

  const marks = new Marks(pen, view, palette, grid);
  const labels = new Labels(pen, view, palette, grid);
  const numbered = run?.numbered && labels.fits(run) ? run : undefined;
  if (run) marks.frontier(run.marks);
  if (path && !pixelPath) marks.path(path, !!numbered);
  labels.costs(!!numbered);
  if (numbered) labels.distances(numbered);
  labels.ends(numbered);
  if (unsent) paintUnsent(pen, view, palette, unsent);
  if (run?.head !== undefined && !run.answer) marks.outline(pointOf(grid, run.head), palette.path);
  if (cursor) marks.outline(cursor, palette.cursor);
}
