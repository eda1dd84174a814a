import type { Edit } from "./drawing";
import {
  type Ends,
  endAt,
  indexOf,
  inside,
  line,
  nearestInside,
  OPEN,
  type Point,
  same,
  WALL,
} from "./grid";
import type { Maze } from "./maze";

/** What happens between a press and its release, by pointer or by key. */
export interface Gesture {
  move(to: Point): void;
  finish(): void;
  /** Take back whatever has not been sent. */
  cancel(): void;
}

/** What an input device works with. */
export interface Hand {
  maze: Maze;
  /** Explains itself to the user when it says no. */
  mayDraw(): boolean;
  solve(): void;
}

/** Others see a stroke grow this often. */
const SEND_EVERY_MS = 50;
const MAX_CELLS = 4096;

/** A press on an end takes hold of it. Elsewhere it draws, or erases if it began on a wall. */
export function press({ maze, solve }: Hand, at: Point, erase = false): Gesture {
  const end = endAt(maze.grid, at);
  if (end >= 0 && !erase) return drag(maze, end, at, solve);
  const onWall = maze.grid.tiles[indexOf(maze.grid, at)] === WALL;
  return stroke(maze, at, erase || onWall ? OPEN : WALL);
}

function stroke(maze: Maze, from: Point, tile: number): Gesture {
  let unsent = { cells: [from], tile };
  let last = from;
  let timer: number | undefined;
  maze.propose(unsent);

  function send(): void {
    clearTimeout(timer);
    timer = undefined;
    if (unsent.cells.length) maze.submit(unsent);
    unsent = { cells: [], tile };
  }

  return {
    move(to) {
      const cells = line(last, to).filter((cell) => inside(maze.grid, cell));
      last = to;
      if (!cells.length) return;
      unsent.cells.push(...cells);
      maze.propose(unsent);
      if (unsent.cells.length >= MAX_CELLS) send();
      else timer ??= window.setTimeout(send, SEND_EVERY_MS);
    },
    finish: send,
    cancel() {
      clearTimeout(timer);
      maze.withdraw(unsent);
    },
  };
}

/** Moves an end. The start, pressed and released without leaving its tile, solves instead. */
function drag(maze: Maze, end: number, from: Point, solve: () => void): Gesture {
  const edit: Edit = {};
  let last = from;
  return {
    move(pointer) {
      const to = nearestInside(maze.grid, pointer);
      if (same(to, last)) return;
      last = to;
      edit.ends = withEndAt(maze.grid, end, to);
      maze.propose(edit);
    },
    finish() {
      if (!same(last, from)) maze.submit(edit);
      else if (edit.ends) maze.withdraw(edit);
      else if (end === 0) solve();
    },
    cancel: () => maze.withdraw(edit),
  };
}

function withEndAt({ goals }: Ends, end: number, at: Point): Partial<Ends> {
  if (end === 0) return { start: at };
  return { goals: goals.map((goal, index) => (index === end - 1 ? at : goal)) };
}
