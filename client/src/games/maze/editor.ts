import { computed, signal } from "@preact/signals";
import type { Room } from "../../shared/room";
import { Camera } from "./board/camera";
import { Tools } from "./board/tools";
import { Maze } from "./model/maze";
import type { MazeState, Solver } from "./model/messages";

export type Sheet =
  "generate" | "import" | "export" | "resize" | "title" | "class" | "solver" | "compare" | "help";

/** All that the parts of a maze's page share. */
export class Editor {
  readonly maze: Maze;
  readonly tools: Tools;
  readonly camera = new Camera();
  /** The dialog that is open. */
  readonly sheet = signal<Sheet | null>(null);
  /** What the import dialog is to read. */
  readonly file = signal<Blob | null>(null);
  /** For the next solve. */
  readonly solver = signal<Solver>({ algorithm: "bfs", diagonal: false });
  readonly chosenSpeed = signal<number | null>(null);
  readonly speed = computed(() => this.chosenSpeed.value ?? this.maze.suitableSpeed.value);

  constructor(readonly room: Room<MazeState>) {
    this.maze = new Maze(room);
    this.tools = new Tools(room, this.maze, this.solve);
  }

  readonly solve = (): void => {
    void this.maze.ask("solve", { ...this.solver.value, speed: this.speed.value });
  };

  readonly close = (): void => this.open(null);

  open(sheet: Sheet | null): void {
    this.sheet.value = sheet;
    if (sheet !== "import") this.file.value = null;
  }

  /** A live maze follows the choice at once. */
  choose(change: Partial<Solver>): void {
    this.solver.value = { ...this.solver.value, ...change };
    if (this.room.state.value.live && this.maze.may("solve")) this.goLive(true);
  }

  goLive(on: boolean): void {
    void this.maze.ask("live", { on, ...this.solver.value });
  }
}
