// The maze's part of the protocol, as docs/mazes.md describes it.
import type { Ends, Grid, Point } from "./grid";

export interface MazeState extends Grid {
  owner: string;
  listed: boolean;
  algorithm: string;
  run: { id: number; algorithm: string } | null;
}

export type MazeEvent =
  | { name: "painted"; cells: Point[]; tile: number }
  | ({ name: "placed" } & Ends)
  | { name: "solving"; algorithm: string }
  | { name: "configured"; listed: boolean };

export interface Steps {
  run: number;
  first: number;
  visited: Uint8Array;
  reached?: Uint8Array;
  distances?: Uint8Array;
}

export interface Solved {
  run: number;
  length: number | null;
  path: Uint8Array;
}

export type Push =
  | { type: "snapshot"; state: MazeState }
  | ({ type: "event"; seq: number } & MazeEvent)
  | ({ type: "steps" } & Steps)
  | ({ type: "solved" } & Solved);

export interface MazeCard {
  owner: string;
  width: number;
  height: number;
  preview: Grid;
}
