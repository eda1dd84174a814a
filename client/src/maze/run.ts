import type { Solved, Steps } from "./messages";

/** A copy, because a typed array needs an aligned buffer and a message gives none. */
const aligned = (bytes?: Uint8Array): ArrayBuffer => new Uint8Array(bytes ?? []).buffer;

/** As much of a solver's run as the server has sent. */
export class Run {
  /** For each tile, the step (from 1) that visited it, or 0. */
  readonly visitedAt: Uint32Array;
  steps = 0;
  /** The tile of the latest step. */
  head: number | undefined;
  /** Each tile's distance, or -1. The server sends none for the largest mazes. */
  distances: Float32Array | undefined;
  farthest = 0;
  answer: { length: number | null; path: Uint32Array } | undefined;

  constructor(
    readonly id: number,
    readonly algorithm: string,
    tiles: number,
  ) {
    this.visitedAt = new Uint32Array(tiles);
  }

  advance({ first, visited, reached, distances }: Steps): void {
    this.steps = first;
    for (const tile of new Uint32Array(aligned(visited))) {
      this.visitedAt[tile] = ++this.steps;
      this.head = tile;
    }
    if (!reached) return;
    this.distances ??= new Float32Array(this.visitedAt.length).fill(-1);
    const labels = new Float32Array(aligned(distances));
    for (const [at, tile] of new Uint32Array(aligned(reached)).entries()) {
      const distance = labels[at] ?? 0;
      this.distances[tile] = distance;
      this.farthest = Math.max(this.farthest, distance);
    }
  }

  finish({ length, path }: Solved): void {
    this.answer = { length, path: new Uint32Array(aligned(path)) };
  }
}
