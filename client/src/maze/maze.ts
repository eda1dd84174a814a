import { signal } from "@preact/signals";
import { isRefusal } from "../net/refusal";
import type { Room } from "../room";
import { Drawing, type Edit } from "./drawing";
import { type Grid, OPEN, unpack } from "./grid";
import type { MazeState, Push } from "./messages";
import { Run } from "./run";

/** A room's maze as this page shows it. It is too large to copy, so it changes in place. */
export class Maze {
  /** Why the last thing tried on the board did not happen. */
  readonly complaint = signal<string | null>(null);
  /** Whether a tile that costs more than plain ground has been seen. */
  readonly costly = signal(false);
  private readonly changes = signal(0);
  private drawing: Drawing;
  private latestRun: Run | undefined;
  /** Accepted edits whose events are still to come, with their seqs. */
  private readonly accepted = new Map<Edit, number>();

  constructor(private readonly room: Room<MazeState>) {
    this.drawing = this.load(room.state.peek());
  }

  /** Read this to redraw a component, or run an effect again, whenever the maze changes. */
  get version(): number {
    return this.changes.value;
  }

  get grid(): Grid {
    return this.drawing.grid;
  }

  get fades(): Drawing["fades"] {
    return this.drawing.fades;
  }

  /** Hidden under an unanswered edit, so that no old path crosses a new wall. */
  get run(): Run | undefined {
    return this.drawing.settled ? this.latestRun : undefined;
  }

  hear(push: Push): void {
    if (push.type === "snapshot") {
      this.retire(Number.POSITIVE_INFINITY);
      this.drawing = this.load(push.state);
    } else if (push.type === "event") {
      if (push.name === "painted") this.confirm({ cells: push.cells, tile: push.tile });
      if (push.name === "placed") this.confirm({ ends: { start: push.start, goals: push.goals } });
      if (push.name === "solving") {
        this.latestRun = new Run(push.seq, push.algorithm, this.grid.tiles.length);
      }
      this.retire(push.seq);
    } else if (this.latestRun && this.latestRun.id === push.run) {
      if (push.type === "steps") this.latestRun.advance(push);
      if (push.type === "solved") this.latestRun.finish(push);
    }
    this.changed();
  }

  propose(edit: Edit): void {
    this.complaint.value = null;
    this.drawing.propose(edit);
    this.changed();
  }

  withdraw(edit: Edit): void {
    this.drawing.withdraw(edit);
    this.changed();
  }

  /** Send a proposed edit. It shows until its event replaces it, or it is refused. */
  async submit(edit: Edit): Promise<void> {
    try {
      const { seq } = await (edit.ends
        ? this.room.request("place", edit.ends)
        : this.room.request("paint", { cells: edit.cells, tile: edit.tile }));
      if (seq > this.room.seq.peek()) this.accepted.set(edit, seq);
      else this.withdraw(edit);
    } catch (error) {
      this.withdraw(edit);
      if (!isRefusal(error)) throw error;
      this.complaint.value = error.words;
    }
  }

  private load(state: MazeState): Drawing {
    const grid = unpack(state);
    this.costly.value = grid.tiles.some((tile) => tile > OPEN);
    this.latestRun = state.run
      ? new Run(state.run.id, state.run.algorithm, grid.tiles.length)
      : undefined;
    return new Drawing(grid, this.drawing);
  }

  private confirm(edit: Edit): void {
    this.drawing.confirm(edit);
    if ((edit.tile ?? OPEN) > OPEN) this.costly.value = true;
    this.latestRun = undefined;
  }

  private retire(upTo: number): void {
    for (const [edit, seq] of this.accepted) {
      if (seq > upTo) continue;
      this.accepted.delete(edit);
      this.drawing.withdraw(edit);
    }
  }

  private changed(): void {
    this.changes.value = this.changes.peek() + 1;
  }
}
