import { Blocks } from "./blocks";
import { type Ends, type Grid, indexOf, inside, type Point } from "./grid";

/** A change of tiles, of ends, or both. */
export interface Edit {
  cells?: Point[];
  tile?: number;
  ends?: Partial<Ends>;
  /** What to ask in place of `ends`, so as to leave alone what others do to the other goals. */
  goal?: { add_goal?: Point; remove_goal?: Point };
}

const MAX_FADES = 512;

/** The server's grid, with this page's unanswered edits laid over it. */
export class Drawing {
  /** What to show. It is changed in place. */
  readonly grid: Grid;
  readonly blocks: Blocks;
  /** The tiles that have just changed, with what they were. The painter clears them. */
  readonly fades = new Map<number, { was: number; since: number }>();
  private readonly confirmed: Grid;
  private readonly pending = new Set<Edit>();

  constructor(confirmed: Grid, earlier?: Drawing) {
    this.confirmed = confirmed;
    this.grid = { ...confirmed, tiles: confirmed.tiles.slice() };
    this.blocks = new Blocks(confirmed);
    if (earlier?.grid.width === confirmed.width && earlier.grid.height === confirmed.height) {
      for (const edit of earlier.pending) this.propose(edit);
    }
  }

  get settled(): boolean {
    return this.pending.size === 0;
  }

  /** The tiles that show something which the server has not confirmed. */
  *unconfirmed(): Iterable<Point> {
    for (const { cells = [], ends, goal } of this.pending) {
      yield* cells;
      if (ends?.start) yield ends.start;
      yield* goal ? (goal.add_goal ? [goal.add_goal] : []) : (ends?.goals ?? []);
    }
  }

  confirm({ cells = [], tile = 0, ends }: Edit): void {
    for (const cell of cells) this.confirmed.tiles[indexOf(this.grid, cell)] = tile;
    Object.assign(this.confirmed, ends);
    this.refresh(cells);
  }

  /** Show an edit until it is withdrawn. Call it again when the edit has grown. */
  propose(edit: Edit): void {
    this.pending.add(edit);
    this.refresh(edit.cells);
  }

  withdraw(edit: Edit): void {
    if (this.pending.delete(edit)) this.refresh(edit.cells);
  }

  private refresh(cells: Point[] = []): void {
    const { grid, confirmed } = this;
    const wanted = new Map<number, number>();
    for (const cell of cells) {
      if (!inside(grid, cell)) continue;
      const index = indexOf(grid, cell);
      wanted.set(index, confirmed.tiles[index] ?? 0);
    }
    Object.assign(grid, { start: confirmed.start, goals: confirmed.goals });
    for (const { cells = [], tile = 0, ends } of this.pending) {
      // A gesture can outlast a resize.
      for (const cell of cells) if (inside(grid, cell)) wanted.set(indexOf(grid, cell), tile);
      Object.assign(grid, ends);
    }
    const since = performance.now();
    for (const [index, tile] of wanted) {
      const was = grid.tiles[index] ?? 0;
      if (was === tile) continue;
      this.blocks.touch(index);
      if (this.fades.size < MAX_FADES) this.fades.set(index, { was, since });
      grid.tiles[index] = tile;
    }
  }
}
