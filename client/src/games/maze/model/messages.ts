// The maze's part of the protocol, as docs/mazes.md describes it.
import type { Ends, Grid, Point, Size } from "./grid";

export interface Playhead {
  step: number;
  since: number;
  speed: number;
  playing: boolean;
}

export interface Solver {
  algorithm: string;
  diagonal: boolean;
}

/** Who runs in a race: a built-in solver, or else a user's entry of that name. */
export type Runner = { algorithm: string } | { user: string; name: string };

export interface Answers {
  /** The tile that is visited next, and those that tie with it. */
  right: Point[];
  /** The most popular first. */
  guesses: [at: Point, count: number][];
}

export interface Question {
  id: number;
  step: number;
  answers: Answers | null;
}

export interface Answered {
  question: number;
  count: number;
  own: Point | null;
}

export interface Switches {
  listed: boolean;
  restricted: boolean;
  board_locked: boolean;
  playhead_locked: boolean;
}

export interface MazeState extends Grid, Solver, Switches {
  title: string;
  owner: string;
  pen: string | null;
  removed: string[];
  live: boolean;
  /** As of the snapshot. `Maze` has the present one. */
  revision: number;
  run: ({ id: number; lanes?: Runner[] } & Solver & Playhead) | null;
  question?: Question;
}

/** An undo, a redo or a revert, with why some of it could not be done. */
export interface Rewinding {
  user: string;
  kept?: ("blocked" | "covered" | "forgotten")[];
  version?: number;
}

export interface Version extends Size {
  id: number;
  why: "saved" | "left" | "replaced" | "interval";
  name: string;
  time: number;
  authors: string[];
  title: string;
  preview: Grid;
}

export type MazeEvent =
  | { name: "painted"; cells: Point[]; tile: number; user: string }
  | ({ name: "placed" } & Ends)
  | { name: "replaced"; board: Grid }
  | { name: "retitled"; title: string }
  | ({ name: "solving"; began: number; speed: number; lanes?: Runner[] } & Solver)
  | { name: "stopped" }
  | { name: "asked"; step: number }
  | { name: "revealed"; answers: Answers }
  | { name: "entered" | "entry_removed" | "entries_switched" }
  | ({ name: "cued"; run: number } & Playhead)
  | { name: "switched"; live: boolean }
  | ({ name: "configured" } & Switches)
  | { name: "handed"; pen: string | null }
  | ({ name: "removed" } & Rewinding)
  | ({ name: "undone" | "redone" } & Rewinding)
  | { name: "readmitted"; user: string }
  | { name: "version_saved" | "version_deleted" }
  | { name: "revoked" };

export type Right = "draw" | "undo" | "redo" | "replace" | "solve" | "manage";

export interface Rights {
  role: "player" | "spectator";
  may: Right[];
}

export interface Cursor {
  user: string;
  name: string;
  at: Point;
}

export interface Steps {
  run: number;
  first: number;
  total: number;
  frontier: "queue" | "stack" | "heap";
  weighted: boolean;
  visited: Uint8Array;
  made?: Uint8Array;
  reached?: Uint8Array;
  distances?: Uint8Array;
  estimates?: Uint8Array;
  ranks?: Uint8Array;
  parents?: Uint8Array;
}

export interface Solved {
  run: number;
  length: number | null;
  path: Uint8Array;
}

export interface Progress {
  /** From 0 towards 1. */
  done: number;
  waiting: boolean;
}

export type Push =
  | { type: "snapshot"; state: MazeState }
  | ({ type: "event"; seq: number } & MazeEvent)
  | ({ type: "steps" } & Steps)
  | ({ type: "progress"; run: number } & Progress)
  | ({ type: "solved" } & Solved)
  | ({ type: "lane_steps"; lane: number } & Steps)
  | ({ type: "lane_solved"; lane: number } & Solved)
  | ({ type: "answered" } & Answered)
  | ({ type: "rights" } & Rights)
  | { type: "cursors"; cursors: Cursor[] };

export interface MazeCard {
  owner: string;
  title: string;
  width: number;
  height: number;
  preview: Grid;
}

/** One of the server's sentences, to be translated like a refusal. */
export interface Note {
  text: string;
  values?: Record<string, string | number>;
}
