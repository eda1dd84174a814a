import { texts } from "../texts";
import { announce } from "../ui";
import type { Edit } from "./drawing";
import { type Gesture, type Hand, press } from "./gestures";
import { endAt, indexOf, nearestInside, type Point, WALL } from "./grid";
import type { Maze } from "./maze";
import type { Painter } from "./painter";

const t = texts("maze");

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves a cursor over the board and draws with it, until `signal` aborts. */
export function followKeyboard(
  canvas: HTMLCanvasElement,
  painter: Painter,
  hand: Hand,
  signal: AbortSignal,
): void {
  const { maze } = hand;
  let at = maze.grid.start;
  /** Lasts while Shift is held. */
  let stroke: Gesture | undefined;

  function showCursor(shown: boolean): void {
    painter.cursor = shown ? at : undefined;
    painter.redraw();
    if (shown) announce(describe(maze, at));
  }

  function lift(): void {
    stroke?.finish();
    stroke = undefined;
  }

  function walk([dx, dy]: Point, drawing: boolean): void {
    const from = at;
    at = nearestInside(maze.grid, [at[0] + dx, at[1] + dy]);
    if (!drawing || !hand.mayDraw()) return;
    if (!stroke && endAt(maze.grid, from) < 0) stroke = press(hand, from);
    stroke?.move(at);
  }

  function place(ends: Edit["ends"]): void {
    if (!hand.mayDraw()) return;
    const edit = { ends };
    maze.propose(edit);
    void maze.submit(edit);
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const key = event.key.toLowerCase();
    if (arrow) walk(arrow, event.shiftKey);
    else if (key === "s") place({ start: at });
    else if (key === "g") place({ goals: [at] });
    else if (key !== " " && key !== "enter") return;
    else if (!event.repeat && hand.mayDraw()) press(hand, at).finish();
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
}

function describe({ grid, run }: Maze, at: Point): string {
  const index = indexOf(grid, at);
  const end = endAt(grid, at);
  const distance = run?.distances?.[index] ?? -1;
  const ground = grid.tiles[index] === WALL ? "tileWall" : "tileOpen";
  const facts = [t(end < 0 ? ground : end ? "tileGoal" : "tileStart")];
  if (distance >= 0) facts.push(t("tileDistance", { distance }));
  if (run?.answer?.path.includes(index)) facts.push(t("tileOnPath"));
  return t("tile", { x: at[0], y: at[1], facts: facts.join(", ") });
}
