import { announce } from "../../../shared/ui";
import { endAt, indexOf, nearestInside, OPEN, type Point, WALL } from "../model/grid";
import type { Maze } from "../model/maze";
import { FRONTIER, ON_PATH } from "../model/run";
import { t } from "../texts";
import { number } from "../words";
import type { Gesture } from "./gesture";
import type { Painter } from "./painter";
import { press, put } from "./press";
import type { Tools } from "./tools";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How many leaps cross the canvas. */
const LEAPS = 6;

/** Moves a cursor over the board and draws with it, until `signal` aborts. */
export function followKeyboard(
  canvas: HTMLCanvasElement,
  painter: Painter,
  tools: Tools,
  signal: AbortSignal,
): void {
  const { maze } = tools;
  const { camera } = painter;
  let at = maze.grid.start;
  /** Lasts while Shift is held. */
  let stroke: Gesture | undefined;

  function showCursor(shown: boolean): void {
    at = nearestInside(maze.grid, at);
    painter.cursor = shown ? at : undefined;
    painter.redraw();
    if (!shown) return;
    camera.reveal(at);
    tools.point([at[0] + 0.5, at[1] + 0.5]);
    announce(describe(maze, at));
  }

  function lift(): void {
    stroke?.finish();
    stroke = undefined;
  }

  function walk([dx, dy]: Point, event: KeyboardEvent): void {
    const { width, scale } = camera.view;
    const tiles = event.ctrlKey || event.metaKey ? Math.ceil(width / scale / LEAPS) : 1;
    const from = at;
    at = nearestInside(maze.grid, [at[0] + dx * tiles, at[1] + dy * tiles]);
    if (!event.shiftKey || !tools.inking || !tools.mayDraw()) return;
    if (!stroke && endAt(maze.grid, from) < 0) stroke = press(tools, from);
    stroke?.share?.();
    stroke?.move(at);
  }

  function act(key: string): void {
    const drawing = !tools.hindrance.peek();
    if (key === "s" && drawing) put(maze, at, (start) => ({ ends: { start } })).finish();
    else if (key === "g" && drawing)
      put(maze, at, (goal) => ({ ends: { goals: [goal] } })).finish();
    else if (key === "s" || key === "g") tools.mayDraw();
    else if (drawing && tools.tool.peek() !== "pan") press(tools, at).finish();
    else tools.tap(at);
  }

  function keyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const key = event.key.toLowerCase();
    if (event.altKey || (!arrow && (event.ctrlKey || event.metaKey))) return;
    at = nearestInside(maze.grid, at);
    if (arrow) walk(arrow, event);
    else if (!["s", "g", " ", "enter"].includes(key)) return;
    else if (!event.repeat) act(key);
    event.preventDefault();
    showCursor(true);
  }

  function blur(): void {
    lift();
    showCursor(false);
  }

  canvas.addEventListener("keydown", keyDown, { signal });
  canvas.addEventListener("keyup", (event) => event.shiftKey || lift(), { signal });
  canvas.addEventListener("focus", () => showCursor(canvas.matches(":focus-visible")), { signal });
  canvas.addEventListener("blur", blur, { signal });
  canvas.addEventListener("pointerdown", blur, { signal });
  signal.addEventListener("abort", lift);
}

function describe({ grid, run }: Maze, at: Point): string {
  const index = indexOf(grid, at);
  const end = endAt(grid, at);
  const tile = grid.tiles[index] ?? OPEN;
  const mark = run?.marks[index] ?? 0;
  const [distance, estimate] = [run?.distanceOf(index), run?.estimateOf(index)];
  const ground = tile === WALL ? "tileWall" : "tileOpen";
  const facts = [t(end < 0 ? ground : end ? "tileGoal" : "tileStart")];
  if (tile > OPEN) facts.push(t("tileCost", { cost: tile }));
  if (mark)
    facts.push(
      t(mark >= ON_PATH ? "tileOnPath" : mark === FRONTIER ? "tileWaiting" : "tileVisited"),
    );
  if (distance !== undefined) facts.push(t("tileDistance", { distance: number(distance) }));
  if (estimate !== undefined) facts.push(t("tileEstimate", { estimate: number(estimate) }));
  return t("tile", { x: at[0], y: at[1], facts: facts.join(", ") });
}
