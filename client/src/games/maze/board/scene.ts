import type { Blocks } from "../model/blocks";
import type { Drawing } from "../model/drawing";
import { type Grid, type Point, pointOf } from "../model/grid";
import type { Poll } from "../model/poll";
import type { Run } from "../model/run";
import type { Bitmap } from "./bitmap";
import { paintHeat, paintVerdicts } from "./paint-answers";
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
  readonly poll?: Poll;
}

/** A line through more tiny tiles than this takes longer than a frame, so the bitmap shows it. */
const MAX_STROKED_PATH = 1500;

export function paintScene(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  bitmap: Bitmap,
  { grid, blocks, fades, unsent, run, poll }: Scene,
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
  const [answers, guess] = [poll?.question.peek()?.answers, poll?.own.peek()];
  if (run) marks.frontier(run.marks);
  if (run) marks.jumps(run, !!numbered);
  if (answers) paintHeat(pen, view, palette, answers);
  if (path && !pixelPath) marks.path(path, !!numbered);
  labels.costs(!!numbered);
  if (numbered) labels.distances(numbered);
  labels.ends(numbered);
  if (unsent) paintUnsent(pen, view, palette, unsent);
  if (run?.head !== undefined && !run.answer) marks.outline(pointOf(grid, run.head), palette.path);
  if (guess) marks.ring(guess, palette.cursor);
  if (answers) for (const at of answers.right) marks.outline(at, palette.right);
  if (answers) paintVerdicts(pen, view, palette, answers);
  if (cursor) marks.outline(cursor, palette.cursor);
}
