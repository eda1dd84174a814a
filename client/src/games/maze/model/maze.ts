import { computed, signal } from "@preact/signals";
import { connection } from "../../../shared/net/connection";
import type { Fields } from "../../../shared/net/protocol";
import { isRefusal } from "../../../shared/net/refusal";
import type { Room } from "../../../shared/room";
import { t } from "../texts";
import type { Blocks } from "./blocks";
import { Drawing, type Edit } from "./drawing";
import { type Grid, OPEN, type Point, sameTiles, unpack } from "./grid";
import type { Cursor, MazeEvent, MazeState, Push, Rewinding, Right, Rights } from "./messages";
import { Playback } from "./playback";
import { Poll } from "./poll";
import { Run } from "./run";
import { AT_ONCE, speedFor } from "./solvers";

const EDITING: Right[] = ["draw", "undo", "redo", "replace"];

/** A room's maze as this page shows it. It is too large to copy, so it changes in place. */
export class Maze {
  /** Why the last thing tried on the board did not happen. */
  readonly complaint = signal<string | null>(null);
  /** Whether a tile that costs more than plain ground has been seen. */
  readonly costly = signal(false);
  readonly suitableSpeed = signal(AT_ONCE);
  /** Null until the server has said. */
  readonly rights = signal<Rights | null>(null);
  readonly cursors = signal<Cursor[]>([]);
  /** The last revert that left something, until the owner has been told. */
  readonly leftovers = signal<Rewinding | null>(null);
  /** Counts the versions that have been saved or deleted. */
  readonly saves = signal(0);
  /** Counts the changes to the table of entries. */
  readonly entries = signal(0);
  readonly racing = computed(() => this.version >= 0 && !!this.run?.lanes.length);
  readonly poll: Poll;
  /** The `seq` of the last edit. */
  revision: number;
  /** Whether an edit of this user's would end a run that the owner has locked. */
  readonly spectating = computed(() => {
    void this.version;
    const { playhead_locked, live } = this.room.state.value;
    const solves = this.rights.value?.may.includes("solve");
    return playhead_locked && !live && !solves && !!this.playback.run;
  });
  /** Counts the edits and snapshots that have come from the server. */
  readonly edits = signal(0);
  /** Counts the times that the key for drawing may have changed. */
  readonly keys = signal(0);
  /** How many of this page's edits the server has yet to answer. */
  readonly unanswered = signal(0);
  readonly playback = new Playback({
    now: () => this.room.now(),
    cue: (fields) => this.ask("cue", { ...fields }),
    changed: () => this.changed(),
  });

  private readonly changes = signal(0);
  private drawing: Drawing;
  /** The board as it came, until a tile changes. */
  private loaded: Grid | undefined;
  /** Requests that have their `ok` and wait for the event with this seq. */
  private awaited: { seq: number; resolve(): void }[] = [];

  constructor(private readonly room: Room<MazeState>) {
    const state = room.state.peek();
    this.drawing = this.load(state, state.run);
    this.revision = state.revision;
    this.poll = new Poll(room, this.complaint);
  }

  /** Read this to redraw a component, or run an effect again, whenever the maze changes. */
  get version(): number {
    return this.changes.value;
  }

  get grid(): Grid {
    return this.drawing.grid;
  }

  get blocks(): Blocks {
    return this.drawing.blocks;
  }

  get fades(): Drawing["fades"] {
    return this.drawing.fades;
  }

  /** Hidden under an unanswered edit, so that no old path crosses a new wall. */
  get run(): Run | undefined {
    return this.drawing.settled ? this.playback.run : undefined;
  }

  /** The tiles to mark, once the server is slow to confirm them. */
  get unsent(): Iterable<Point> {
    return connection.unsent.value ? this.drawing.unconfirmed() : [];
  }

  may(right: Right): boolean {
    if (EDITING.includes(right) && this.spectating.value) return false;
    return this.rights.value?.may.includes(right) ?? false;
  }

  hear(push: Push): void {
    const { run } = this.playback;
    if (push.type === "cursors") this.cursors.value = push.cursors;
    else if (push.type === "rights") this.rights.value = push;
    else if (push.type === "answered") this.poll.hear(push);
    else if (push.type === "snapshot") {
      this.revision = push.state.revision;
      this.drawing = this.load(push.state, push.state.run);
      this.keys.value++;
      this.heardUpTo(Number.POSITIVE_INFINITY);
    } else if (push.type === "event") {
      this.apply(push);
      this.heardUpTo(push.seq);
    } else if (push.type === "steps" && push.run === run?.id) run.receive(push);
    else if (push.type === "solved" && push.run === run?.id) run.finish(push);
    else if (push.type === "lane_steps" && push.run === run?.id) {
      run.lanes[push.lane]?.run.receive(push);
    } else if (push.type === "lane_solved" && push.run === run?.id) {
      run.lanes[push.lane]?.run.finish(push);
    } else if (push.type === "progress" && push.run === run?.id) {
      run.progress = push;
      this.changed();
    }
    this.playback.follow();
    if (push.type === "snapshot" || push.type === "event") this.changed();
  }

  /** Resolves once the request's first event has been heard, or its refusal is on show. */
  async ask(type: string, fields: Fields = {}): Promise<void> {
    this.complaint.value = null;
    try {
      const { seq } = await this.room.request(type, fields);
      if (seq <= this.room.seq.peek()) return;
      await new Promise<void>((resolve) => this.awaited.push({ seq, resolve }));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // A cue is stale when its run has just ended, which the board shows by itself.
      if (error.code !== "stale" || type !== "cue") this.complaint.value = error.words;
    }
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
  async submit(edit: Edit, stroke?: string): Promise<void> {
    const { cells, tile, ends, goal } = edit;
    this.unanswered.value++;
    await (ends ? this.ask("place", goal ?? ends) : this.ask("paint", { cells, tile, stroke }));
    this.unanswered.value--;
    this.withdraw(edit);
  }

  private apply(event: MazeEvent & { seq: number }): void {
    const { playback } = this;
    if (event.name === "removed" && event.kept?.length) this.leftovers.value = event;
    if ((event.name === "undone" || event.name === "redone") && event.user === this.room.me) {
      if (event.kept?.length) this.complaint.value = t("blockedKept");
    }
    if (event.name === "version_saved" || event.name === "version_deleted") this.saves.value++;
    if (event.name === "painted") this.confirm({ cells: event.cells, tile: event.tile });
    if (event.name === "placed") this.confirm({ ends: { start: event.start, goals: event.goals } });
    if (event.name === "replaced") this.drawing = this.load(event.board, null);
    if (["painted", "placed", "replaced"].includes(event.name)) this.revision = event.seq;
    if (["entered", "entry_removed", "entries_switched"].includes(event.name)) this.entries.value++;
    if (event.name === "stopped") playback.run = undefined;
    if (event.name === "revoked") this.keys.value++;
    if (event.name === "cued" && playback.run?.id === event.run) playback.run.playhead = event;
    if (event.name === "solving") {
      const playhead = { step: 1, since: event.began, speed: event.speed, playing: true };
      playback.run = Run.begin(event.seq, event, playhead, this.grid);
    }
  }

  private load(board: Grid, run: MazeState["run"]): Drawing {
    this.playback.run = run ? Run.begin(run.id, run, run, board) : undefined;
    this.edits.value = this.edits.peek() + 1;
    // A snapshot follows each new board, and a large one is slow to load.
    if (this.loaded && sameTiles(this.loaded, board)) {
      this.drawing.confirm({ ends: { start: board.start, goals: board.goals } });
      return this.drawing;
    }
    this.loaded = board;
    const grid = unpack(board);
    this.costly.value = grid.tiles.some((tile) => tile > OPEN);
    this.suitableSpeed.value = speedFor(grid);
    return new Drawing(grid, this.drawing);
  }

  private confirm(edit: Edit): void {
    this.drawing.confirm(edit);
    if (edit.cells) this.loaded = undefined;
    if ((edit.tile ?? OPEN) > OPEN) this.costly.value = true;
    this.playback.run = undefined;
    this.edits.value++;
  }

  private heardUpTo(heard: number): void {
    for (const { seq, resolve } of this.awaited) if (seq <= heard) resolve();
    this.awaited = this.awaited.filter(({ seq }) => seq > heard);
  }

  private changed(): void {
    this.changes.value = this.changes.peek() + 1;
  }
}
