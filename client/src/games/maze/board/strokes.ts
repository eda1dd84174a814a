import { newId } from "../../../shared/net/socket";
import type { Edit } from "../model/drawing";
import { inside, line, nearestInside, type Point, rectangle, same, WALL } from "../model/grid";
import type { Maze } from "../model/maze";
import { t } from "../texts";
import { number } from "../words";
import type { Gesture } from "./gesture";

/** Others see a stroke grow this often. */
const SEND_EVERY_MS = 50;
/** With this many parts unanswered a stroke waits, so a dead connection leaves no burst behind. */
const MAX_UNANSWERED = 8;
const MAX_CELLS = 8192;
/** A rectangle of more tiles is filled only once it is let go, and past the second, not at all. */
const FILL = { atOnce: 4096, most: 65_536 };

/** Replaces a proposed edit by requests of a size that the server takes. */
function send(maze: Maze, edit: Edit, stroke: string): void {
  const cells = edit.cells?.filter((cell) => inside(maze.grid, cell)) ?? [];
  for (let first = 0; first < cells.length; first += MAX_CELLS) {
    const part = { cells: cells.slice(first, first + MAX_CELLS), tile: edit.tile };
    maze.propose(part);
    void maze.submit(part, stroke);
  }
  maze.withdraw(edit);
}

export function brush(maze: Maze, from: Point, tile: number): Gesture {
  const stroke = newId();
  let unsent = { cells: [from], tile };
  let last = from;
  let timer: number | undefined;
  maze.propose(unsent);

  function flush(): void {
    if (unsent.cells.length) send(maze, unsent, stroke);
    unsent = { cells: [], tile };
  }

  return {
    move(to) {
      const cells = line(last, to).filter((cell) => inside(maze.grid, cell));
      last = to;
      if (!cells.length) return;
      unsent.cells.push(...cells);
      maze.propose(unsent);
    },
    share() {
      const keepUp = () => maze.unanswered.peek() < MAX_UNANSWERED && flush();
      timer ??= window.setInterval(keepUp, SEND_EVERY_MS);
    },
    finish() {
      clearInterval(timer);
      flush();
    },
    cancel() {
      clearInterval(timer);
      maze.withdraw(unsent);
    },
  };
}

/** A rectangle of walls is hollow, like a room. One that erases or costs is filled. */
export function shape(maze: Maze, kind: "line" | "rectangle", from: Point, tile: number): Gesture {
  const filled = kind === "rectangle" && tile !== WALL;
  let to = from;
  let edit: Edit = { cells: [from], tile };
  maze.propose(edit);

  const area = () => (Math.abs(to[0] - from[0]) + 1) * (Math.abs(to[1] - from[1]) + 1);

  function show(fill: boolean): void {
    const before = edit;
    edit = { cells: kind === "line" ? [from, ...line(from, to)] : rectangle(from, to, fill), tile };
    maze.propose(edit);
    maze.withdraw(before);
  }

  return {
    move(pointer) {
      const before = to;
      to = nearestInside(maze.grid, pointer);
      if (!same(to, before)) show(filled && area() <= FILL.atOnce);
    },
    finish() {
      if (filled && area() > FILL.most) {
        maze.withdraw(edit);
        maze.complaint.value = t("tooMuchToFill", { limit: number(FILL.most) });
        return;
      }
      show(filled);
      send(maze, edit, newId());
    },
    cancel: () => maze.withdraw(edit),
  };
}
