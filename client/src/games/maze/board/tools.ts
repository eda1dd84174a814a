import { computed, signal } from "@preact/signals";
import type { Room } from "../../../shared/room";
import { inside, type Point, same, WALL } from "../model/grid";
import type { Maze } from "../model/maze";
import type { MazeState } from "../model/messages";
import { throttled } from "../model/throttle";
import { t } from "../texts";

const POINT_EVERY_MS = 70;

export type Tool = "brush" | "line" | "rectangle" | "start" | "goal" | "pan";

/** The chosen tool and ink, which the pointer and the keyboard share. */
export class Tools {
  readonly tool = signal<Tool>("brush");
  /** The tile that the brush, the line and the rectangle put down. */
  readonly ink = signal(WALL);
  /** Why a press does not draw, as far as the state tells. Null where it does. */
  readonly hindrance = computed(() => {
    if (this.maze.racing.value) return t("whyRace");
    if (this.maze.poll.question.value) return t("whyQuestion");
    if (this.maze.may("draw")) return null;
    const { removed, pen, restricted } = this.room.state.value;
    if (removed.includes(this.room.me)) return t("whyRemoved");
    if (this.maze.spectating.value && this.maze.rights.value?.may.includes("draw"))
      return t("whyRun");
    if (pen) return t("whyPen", { name: this.room.nameOf(pen) });
    if (this.maze.rights.value?.role === "player") return t("whyLocked");
    return t(restricted ? "whyRestricted" : "whyWatching");
  });

  /** Show the others where this user points, in tiles. */
  readonly point = throttled(POINT_EVERY_MS, (at: Point | null) => {
    const seen = this.maze.rights.peek()?.role === "player" && this.room.presence.peek().count > 1;
    if (!seen) return;
    // During a question, a pointer would give its owner's guess away.
    const over = at && inside(this.maze.grid, at) && !this.maze.poll.isOpen;
    if (over || this.pointing) this.room.tell("point", { at: over ? at : null });
    this.pointing = !!over;
  });
  private pointing = false;

  constructor(
    private readonly room: Room<MazeState>,
    readonly maze: Maze,
    readonly solve: () => void,
  ) {}

  /** Explains itself to the user when it says no. */
  mayDraw(): boolean {
    this.maze.complaint.value = this.hindrance.value;
    return !this.hindrance.value;
  }

  /** A press that drew nothing. The start solves even on a locked board. */
  tap(at: Point): void {
    const { maze } = this;
    if (maze.racing.value) return;
    if (maze.poll.question.value) void maze.poll.guess(at);
    else if (same(at, maze.grid.start) && maze.may("solve")) this.solve();
    else this.mayDraw();
  }

  /** An ink keeps the line or the rectangle, and puts any other tool away. */
  chooseInk(ink: number): void {
    this.ink.value = ink;
    if (!this.inking) this.tool.value = "brush";
  }

  /** Choosing the current tool goes back to the brush. */
  toggle(tool: Tool): void {
    this.tool.value = this.tool.value === tool ? "brush" : tool;
  }

  get inking(): boolean {
    return ["brush", "line", "rectangle"].includes(this.tool.value);
  }
}
