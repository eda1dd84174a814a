import type { Edit } from "../model/drawing";
import { endAt, indexOf, nearestInside, OPEN, type Point, same, WALL } from "../model/grid";
import type { Maze } from "../model/maze";
import type { Gesture } from "./gesture";
import { brush, shape } from "./strokes";
import type { Tools } from "./tools";

/** What the current tool does at this tile. The wall brush erases if it starts on a wall. */
export function press(tools: Tools, at: Point, erase = false): Gesture {
  const { maze } = tools;
  const tool = tools.tool.peek();
  const ink = erase ? OPEN : tools.ink.peek();
  if (tool === "line" || tool === "rectangle") return shape(maze, tool, at, ink);
  if (tool === "start" && !erase) return put(maze, at, (start) => ({ ends: { start } }));
  if (tool === "goal" && !erase) return addGoal(maze, at);
  const end = endAt(maze.grid, at);
  if (end >= 0 && !erase) return drag(maze, end, at, end === 0 ? tools.solve : undefined);
  const onWall = maze.grid.tiles[indexOf(maze.grid, at)] === WALL;
  return brush(maze, at, ink === WALL && onWall ? OPEN : ink);
}

/** Puts ends down at once. They follow the pointer until it lets go. */
export function put(maze: Maze, at: Point, editFor: (at: Point) => Edit): Gesture {
  const edit = editFor(at);
  maze.propose(edit);
  return {
    move(to) {
      Object.assign(edit, editFor(nearestInside(maze.grid, to)));
      maze.propose(edit);
    },
    finish: () => void maze.submit(edit),
    cancel: () => maze.withdraw(edit),
  };
}

/** A tap on a goal takes it away, unless it is the only one. */
function addGoal(maze: Maze, at: Point): Gesture {
  const { goals } = maze.grid;
  const end = endAt(maze.grid, at);
  if (end < 1)
    return put(maze, at, (goal) => ({
      ends: { goals: [...goals, goal] },
      goal: { add_goal: goal },
    }));
  const others = goals.filter((goal) => !same(goal, at));
  const remove = () =>
    put(maze, at, () => ({ ends: { goals: others }, goal: { remove_goal: at } })).finish();
  return drag(maze, end, at, others.length ? remove : undefined);
}

/** Moves an end. One that is pressed and released without leaving its tile is tapped instead. */
function drag(maze: Maze, end: number, from: Point, tap?: () => void): Gesture {
  const { goals } = maze.grid;
  const editFor = (at: Point): Edit =>
    end
      ? { ends: { goals: goals.with(end - 1, at) }, goal: { add_goal: at, remove_goal: from } }
      : { ends: { start: at } };
  let moving: Gesture | undefined;
  let last = from;
  return {
    move(pointer) {
      const to = nearestInside(maze.grid, pointer);
      if (same(to, last)) return;
      last = to;
      if (moving) moving.move(to);
      else moving = put(maze, to, editFor);
    },
    finish() {
      if (!moving) tap?.();
      else if (same(last, from)) moving.cancel();
      else moving.finish();
    },
    cancel: () => moving?.cancel(),
  };
}
