import { decodeMulti } from "@msgpack/msgpack";
import { signal } from "@preact/signals";
import { Refusal } from "../../../shared/net/refusal";
import { t } from "../lesson/texts";
import { Blocks } from "../model/blocks";
import { type Grid, OPEN, unpack } from "../model/grid";
import type { Push, Solver } from "../model/messages";
import { type Cue, Playback } from "../model/playback";
import { Run } from "../model/run";
import { speedFor } from "../model/solvers";

type About = Grid & Solver & { title: string; revision: number };

/** A whole search, with a playhead of this page's own. */
export class Search {
  /** Counts the times that the run has moved. */
  readonly changes = signal(0);
  readonly grid: Grid;
  readonly blocks: Blocks;
  readonly run: Run;
  readonly costly: boolean;
  readonly speed: number;
  readonly playback = new Playback({
    now: Date.now,
    cue: async (cue) => this.cue(cue),
    changed: () => void this.changes.value++,
  });

  static async fetch(code: string, query: URLSearchParams): Promise<Search> {
    const response = await fetch(`/r/${code}/search?${query}`).catch(() => undefined);
    if (response?.status === 404) throw new Refusal("no_such_room", t("embedGone"));
    const body = response?.ok && (await response.arrayBuffer().catch(() => undefined));
    if (!body) throw new Refusal("unavailable", t("embedFailed"));
    const [about, ...pushes] = decodeMulti(body);
    return new Search(about as About, pushes as Push[], Number(query.get("step")));
  }

  private constructor(
    readonly about: About,
    pushes: Push[],
    step: number,
  ) {
    this.grid = unpack(about);
    this.blocks = new Blocks(about);
    this.costly = this.grid.tiles.some((tile) => tile > OPEN);
    this.speed = speedFor(this.grid);
    const playhead = { step: step >= 1 ? Math.floor(step) : 1, since: 0, speed: 0, playing: false };
    this.run = this.playback.run = new Run(0, about, playhead, about);
    for (const push of pushes) {
      if (push.type === "steps") this.run.receive(push);
      if (push.type === "solved") this.run.finish(push);
    }
    this.playback.follow();
  }

  private cue(cue: Cue): void {
    const { run, playback } = this;
    run.playhead = { ...run.playhead, step: playback.position, since: Date.now(), ...cue };
    playback.follow();
    this.changes.value++;
  }
}
