import { batch, signal } from "@preact/signals";
import type { AnyKind } from "../../shared/kind";
import type { Message } from "../../shared/net/protocol";

/** A room's state, built from its snapshots and events, and the listeners to all its pushes. */
export class Feed {
  readonly state = signal<unknown>(null);
  readonly seq = signal(0);
  kind: AnyKind | undefined;

  private readonly listeners = new Set<(message: Message) => void>();
  /** What has come since the last snapshot, for as long as no page can listen. */
  private held: Message[] | null = [];
  private drawn = false;
  private awaited: (() => void)[] = [];

  constructor(
    private readonly games: AnyKind[],
    private readonly onGap: () => void,
  ) {}

  listen(listener: (message: Message) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  nextSnapshot(): Promise<void> {
    return new Promise((resolve) => this.awaited.push(resolve));
  }

  /** Let go of whoever waits for a snapshot. */
  settle(): void {
    for (const resolve of this.awaited.splice(0)) resolve();
  }

  /** The page is about to draw the state, which must now stand still until `release`. */
  freeze(): void {
    this.drawn = true;
  }

  /** The page has mounted, and its listeners are in place. */
  release(): void {
    const held = this.held ?? [];
    this.held = null;
    for (const message of held) this.receive(message);
  }

  receive(message: Message): void {
    if (message.type === "snapshot" && this.held && !this.drawn) {
      this.held = [];
      this.take(message);
    } else if (this.held) this.held.push(message);
    else if (this.take(message)) for (const listener of this.listeners) listener(message);
  }

  /** Returns whether the message fits the state. */
  private take(message: Message): boolean {
    const seq = Number(message.seq);
    if (message.type === "snapshot") {
      this.kind = this.games.find(({ name }) => name === message.kind);
      this.advance(this.kind?.read(message.state), seq);
      this.settle();
    } else if (message.type === "event") {
      if (seq !== this.seq.value + 1) {
        if (seq > this.seq.value && this.awaited.length === 0) this.onGap();
        return false;
      }
      this.advance(this.kind?.reduce(this.state.value, message), seq);
    } else if (this.kind?.hear) this.state.value = this.kind.hear(this.state.value, message);
    return true;
  }

  private advance(state: unknown, seq: number): void {
    batch(() => {
      this.state.value = state;
      this.seq.value = seq;
    });
  }
}
