import { Blocks } from "./blocks";
import { aligned, Column } from "./column";
import type { Size } from "./grid";
import type { Playhead, Progress, Runner, Solved, Solver, Steps } from "./messages";

/** A tile's mark: 0, FRONTIER, or VISITED plus a shade for how late. ON_PATH is added to it. */
export const FRONTIER = 1;
export const VISITED = 2;
export const SHADES = 60;
export const ON_PATH = 64;

interface Answer {
  length: number | null;
  path: Uint32Array;
}

/** As much of a solver's run as the server has sent, and how the board looks at one step of it. */
export class Run {
  readonly marks: Uint8Array;
  readonly blocks: Blocks;
  /** The tiles that have been reached and not yet visited. */
  readonly frontier = new Set<number>();
  /** How many steps are showing. */
  shown = 0;
  /** Known from the first steps on. */
  facts: Pick<Steps, "total" | "frontier" | "weighted"> | undefined;
  /** How far the server has got with a large maze, until the first steps come. */
  progress: Progress | undefined;
  /** Set while the last step is showing. */
  answer: Answer | undefined;
  /** The largest number that a tile has shown, and whether any had a fraction. */
  farthest = 0;
  fractional = false;
  /** In a race, the run is its first lane, and has them all here. */
  lanes: { runner: Runner; run: Run }[] = [];

  private solution: Answer | undefined;
  private readonly visited = new Column(Uint32Array);
  private readonly made = new Column(Uint32Array);
  private readonly reached = new Column(Uint32Array);
  private readonly ranks = new Column(Uint32Array);
  private readonly parents = new Column(Uint32Array);
  private readonly g = new Column(Float32Array);
  private readonly h = new Column(Float32Array);
  /** Each tile's label, counted from 1, and for each label showing, the one that it replaced. */
  private readonly labels: Uint32Array;
  private readonly replaced: number[] = [];
  /** The steps showing that came back to a visited tile, as a person's solver may. */
  private readonly revisits = new Set<number>();

  constructor(
    readonly id: number,
    readonly solver: Solver,
    public playhead: Playhead,
    size: Size,
  ) {
    this.marks = new Uint8Array(size.width * size.height);
    this.labels = new Uint32Array(this.marks.length);
    this.blocks = new Blocks(size);
  }

  static begin(id: number, how: Solver & { lanes?: Runner[] }, playhead: Playhead, size: Size) {
    const first = new Run(id, how, playhead, size);
    first.lanes = (how.lanes ?? []).map((runner, lane) => ({
      runner,
      run: lane ? new Run(id, { ...how, ...runner }, playhead, size) : first,
    }));
    return first;
  }

  /** The tile of the latest step showing. */
  get head(): number | undefined {
    return this.shown ? this.visited.at(this.shown - 1) : undefined;
  }

  /** The largest mazes come without distances and a frontier. */
  get labelled(): boolean {
    return this.reached.length > 0;
  }

  /** A depth-first walk is shown as a trail: its distances say little. */
  get numbered(): boolean {
    return this.labelled && this.facts?.frontier !== "stack";
  }

  /** Which number decides the order of the frontier, and so stands on the tiles. */
  get measure(): "g" | "h" | "f" {
    if (this.h.length === 0) return "g";
    return this.solver.algorithm === "greedy" ? "h" : "f";
  }

  distanceOf(tile: number): number | undefined {
    return this.labelIn(this.g, tile);
  }

  estimateOf(tile: number): number | undefined {
    return this.labelIn(this.h, tile);
  }

  measureOf(tile: number): number | undefined {
    const [g, h] = [this.distanceOf(tile), this.estimateOf(tile)];
    return this.measure === "h" ? h : g === undefined ? g : g + (h ?? 0);
  }

  /** The jump by which each labelled tile is best reached so far. Most solvers make none. */
  forEachJump(visit: (from: number, to: number) => void): void {
    for (let label = 1; label < Math.min(this.parents.length, this.replaced.length); label++) {
      const tile = this.reached.at(label);
      if (this.labels[tile] === label + 1) visit(this.parents.at(label), tile);
    }
  }

  /** The first tiles of the frontier, in the order that the solver would take them. */
  nextUp(count: number): number[] {
    const rankOf = (tile: number) => this.labelIn(this.ranks, tile) ?? 0;
    const first: number[] = [];
    const tiles = [...this.frontier];
    // A stack's top is among the newest, so starting there spares most of the sorting.
    for (const tile of this.facts?.frontier === "stack" ? tiles.reverse() : tiles) {
      const last = first[count - 1];
      if (last !== undefined && rankOf(tile) > rankOf(last)) continue;
      first.push(tile);
      first.sort((a, b) => rankOf(a) - rankOf(b)).splice(count);
    }
    return first;
  }

  receive({ total, frontier, weighted, ...steps }: Steps): void {
    this.facts = { total, frontier, weighted };
    if (steps.first !== this.visited.length) return;
    this.visited.append(steps.visited);
    this.made.append(steps.made);
    this.reached.append(steps.reached);
    this.ranks.append(steps.ranks);
    this.parents.append(steps.parents);
    this.g.append(steps.distances);
    this.h.append(steps.estimates);
  }

  finish({ length, path }: Solved): void {
    this.solution = { length, path: new Uint32Array(aligned(path)) };
  }

  /** Show this many steps, or as many as have come. Returns whether that changed anything. */
  seek(steps: number): boolean {
    const target = Math.min(steps, this.visited.length);
    const answer = target === this.visited.length ? this.solution : undefined;
    if (target === this.shown && answer === this.answer) return false;
    this.showAnswer(undefined);
    while (this.shown < target) this.stepForward();
    while (this.shown > target) this.stepBack();
    this.showAnswer(answer);
    return true;
  }

  /** With the answer comes its path, and the frontier leaves the board: nothing waits any more. */
  private showAnswer(answer: Answer | undefined): void {
    if (answer === this.answer) return;
    for (const tile of this.answer?.path ?? []) this.paint(tile, (this.marks[tile] ?? 0) % ON_PATH);
    for (const tile of this.frontier) this.paint(tile, answer ? 0 : FRONTIER);
    for (const tile of answer?.path ?? []) this.paint(tile, (this.marks[tile] ?? 0) | ON_PATH);
    this.answer = answer;
  }

  private stepForward(): void {
    const shade = Math.floor((SHADES * this.shown) / (this.facts?.total ?? 1));
    const entered = this.visited.at(this.shown);
    if ((this.marks[entered] ?? 0) >= VISITED) this.revisits.add(this.shown);
    else this.mark(entered, VISITED + shade);
    const made = this.made.at(this.shown++);
    while (this.replaced.length < made) {
      const tile = this.reached.at(this.replaced.length);
      this.labels[tile] = this.replaced.push(this.labels[tile] ?? 0);
      if (!this.marks[tile]) this.mark(tile, FRONTIER);
      const measure = this.measureOf(tile) ?? 0;
      this.farthest = Math.max(this.farthest, measure);
      this.fractional ||= !Number.isInteger(measure);
    }
  }

  private stepBack(): void {
    const left = this.visited.at(--this.shown);
    if (!this.revisits.delete(this.shown)) this.mark(left, this.labels[left] ? FRONTIER : 0);
    while (this.replaced.length > this.made.at(this.shown - 1)) {
      const tile = this.reached.at(this.replaced.length - 1);
      this.labels[tile] = this.replaced.pop() ?? 0;
      if (!this.labels[tile]) this.mark(tile, 0);
    }
  }

  private mark(tile: number, mark: number): void {
    if (mark === FRONTIER) this.frontier.add(tile);
    else if (this.marks[tile] === FRONTIER) this.frontier.delete(tile);
    this.paint(tile, mark);
  }

  private paint(tile: number, mark: number): void {
    this.marks[tile] = mark;
    this.blocks.touch(tile);
  }

  private labelIn(column: Column, tile: number): number | undefined {
    const label = this.labels[tile];
    return label && column.length ? column.at(label - 1) : undefined;
  }
}
