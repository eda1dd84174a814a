import type { Playhead } from "./messages";
import type { Run } from "./run";
import { throttled } from "./throttle";

const SCRUB_EVERY_MS = 100;
/** Steps come in chunks. Trailing the playhead by this much lets every frame show its own. */
const TRAIL_MS = 100;

export type Cue = Partial<Omit<Playhead, "since">>;

interface Stage {
  now(): number;
  /** Resolves once the request has been answered, either way. */
  cue(fields: Cue & { run: number }): Promise<unknown>;
  changed(): void;
}

/** Keeps a run at the step that the shared playhead shows, and moves that playhead. */
export class Playback {
  run: Run | undefined;
  /** A step that this page has asked for, which shows without waiting for the answer. */
  private asked: { run: Run; step: number } | undefined;
  private frame = 0;

  constructor(private readonly stage: Stage) {}

  /** How many steps there are, in a race's longest lane. It is 0 until the first have come. */
  get total(): number {
    return Math.max(0, ...this.runs.map(({ facts }) => facts?.total ?? 0));
  }

  get finished(): boolean {
    return this.runs.every(({ answer }) => answer);
  }

  /** Where the playhead is. The steps up to there may still be on their way. */
  get position(): number {
    const { run, asked, total } = this;
    if (!run) return 0;
    if (asked?.run === run) return Math.min(asked.step, total);
    const { step, since, speed, playing } = run.playhead;
    const seconds = Math.max(0, this.stage.now() - TRAIL_MS - since) / 1000;
    const played = speed ? Math.floor(seconds * speed) : Number.POSITIVE_INFINITY;
    return Math.min(total, playing ? step + played : step);
  }

  get playing(): boolean {
    return !!this.run?.playhead.playing && !this.finished && this.asked?.run !== this.run;
  }

  /** Catch up with the playhead, and keep doing so while it moves. */
  follow(): void {
    const { position } = this;
    if (this.runs.filter((run) => run.seek(position)).length) this.stage.changed();
    if (!this.playing) return;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.follow();
    });
  }

  cue(cue: Cue): void {
    this.asked = undefined;
    if (this.run) void this.stage.cue({ run: this.run.id, ...cue });
  }

  /** Pause at this step. */
  goTo(step: number): void {
    const { run } = this;
    if (!run) return;
    // Before the first steps tell how many there are, one for each tile is surely the end.
    const last = this.total || run.marks.length;
    this.asked = { run, step: Math.min(Math.max(step, 1), last) };
    this.sendAsked(undefined);
    this.follow();
    this.stage.changed();
  }

  private get runs(): Run[] {
    if (!this.run) return [];
    return this.run.lanes.length ? this.run.lanes.map(({ run }) => run) : [this.run];
  }

  private readonly sendAsked = throttled(SCRUB_EVERY_MS, async () => {
    const { asked } = this;
    if (!asked || asked.run !== this.run) return;
    await this.stage.cue({ run: asked.run.id, step: asked.step, playing: false });
    if (this.asked !== asked) return;
    this.asked = undefined;
    this.follow();
    this.stage.changed();
  });
}
