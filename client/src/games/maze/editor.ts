import { computed, signal } from "@preact/signals";
import { createRoom } from "../../shared/navigation";
import { isRefusal } from "../../shared/net/refusal";
import type { Room } from "../../shared/room";
import { Camera } from "./board/camera";
import { Tools } from "./board/tools";
import { Maze } from "./model/maze";
import { type Choice, choiceOf, rememberChoice } from "./model/memory";
import type { MazeState, Solver } from "./model/messages";
import { t } from "./texts";
import { titleOf } from "./words";

const MAX_TITLE = 80;

export type Sheet =
  | "generate"
  | "import"
  | "export"
  | "resize"
  | "title"
  | "class"
  | "solver"
  | "compare"
  | "entries"
  | "starter"
  | "share"
  | "help"
  | "versions";

/** All that the parts of a maze's page share. */
export class Editor {
  readonly maze: Maze;
  readonly tools: Tools;
  readonly camera = new Camera();
  /** The dialog that is open. */
  readonly sheet = signal<Sheet | null>(null);
  /** What the import dialog is to read. */
  readonly file = signal<Blob | null>(null);
  /** The version that the versions dialog shows. */
  readonly version = signal<number | null>(null);
  /** The owner's is their own from the start. Others follow the room's until they choose. */
  private readonly choice = signal<Choice | null>(null);
  /** For the next solve. */
  readonly solver = computed<Solver>(() => {
    const { algorithm, diagonal } = this.choice.value ?? this.room.state.value;
    return { algorithm, diagonal };
  });
  readonly speed = computed(() => this.choice.value?.speed ?? this.maze.suitableSpeed.value);
  /** For what is there to be watched, which "at once" would not let anyone. */
  readonly pace = computed(() => this.speed.value || this.maze.suitableSpeed.value);

  constructor(readonly room: Room<MazeState>) {
    this.maze = new Maze(room);
    this.tools = new Tools(room, this.maze, this.solve);
    this.choice.value = choiceOf(room.me);
    if (room.state.peek().owner === room.me) this.keep({});
  }

  readonly solve = (): void => {
    void this.maze.ask("solve", { ...this.solver.value, speed: this.speed.value });
  };

  /** A live maze is never without a run, so it goes back to its own. */
  readonly endRun = (): void => {
    if (this.room.state.value.live) this.goLive(true);
    else void this.maze.ask("stop", { run: this.maze.playback.run?.id });
  };

  readonly close = (): void => this.open(null);

  open(sheet: Sheet | null): void {
    this.sheet.value = sheet;
    if (sheet !== "import") this.file.value = null;
    this.version.value = null;
  }

  showVersion(id: number | null): void {
    this.open("versions");
    this.version.value = id;
  }

  /** Go to a copy of this maze that is the user's own, with its settings and their solver. */
  readonly fork = async (): Promise<void> => {
    const { room } = this;
    const title = [...t("copyOf", { title: titleOf(room.state.value) })].slice(0, MAX_TITLE);
    try {
      const { settings } = await room.request<{ settings: object }>("copy", { switches: true });
      await createRoom("maze", { ...settings, ...this.solver.value, title: title.join("") });
      this.keep({}); // The page's address is now the copy's.
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.maze.complaint.value = error.words;
    }
  };

  keep(change: Partial<Choice>): void {
    const choice = { ...this.solver.peek(), speed: null, ...this.choice.peek(), ...change };
    this.choice.value = choice;
    rememberChoice(this.room.me, choice);
  }

  /** A live maze follows the choice at once. */
  choose(change: Partial<Solver>): void {
    this.keep(change);
    if (this.room.state.value.live && this.maze.may("solve")) this.goLive(true);
  }

  goLive(on: boolean): void {
    void this.maze.ask("live", { on, ...this.solver.value });
  }
}
