// Quick pairing. A seek keeps one request id across reconnects and reloads, so it makes one game.
import { signal } from "@preact/signals";
import { keepIntent, navigate, route, type SeekRequest } from "./navigation";
import { connection, type Subscriber } from "./net/connection";
import type { Fields, Message } from "./net/protocol";
import { ignoreRefusal, isRefusal } from "./net/refusal";
import { newId, type Socket } from "./net/socket";
import { t } from "./texts";

export class Seek implements Subscriber {
  readonly code: string;
  /** Why it has ended without a game. */
  readonly failure = signal<string | null>(null);

  constructor(readonly request: SeekRequest) {
    this.code = request.id;
  }

  async enter(socket: Socket): Promise<void> {
    const { id, kind, settings } = this.request;
    try {
      await socket.ask("seek", { kind, settings }, id);
    } catch (error) {
      if (!isRefusal(error) || error.code === "unavailable" || error.retryAfter) throw error;
      this.fail(error.words);
    }
  }

  receive({ room }: Message): void {
    if (room) {
      this.dismiss();
      navigate(`/r/${room}`);
    } else this.fail(t("seekReplaced"));
  }

  /** A game that was made just before has an opponent waiting in it, so the page goes there. */
  cancel(): void {
    if (seek.value !== this) return;
    this.dismiss();
    connection.request("unseek", { seek: this.code }).then(({ room }) => {
      if (room && route.value.path === "/") navigate(`/r/${room}`);
    }, ignoreRefusal);
  }

  private fail(words: string): void {
    this.failure.value = words;
    this.stop();
  }

  private dismiss(): void {
    this.stop();
    seek.value = null;
  }

  private stop(): void {
    connection.unsubscribe(this);
    if (history.state?.seek?.id === this.code) keepIntent({});
  }
}

export const seek = signal<Seek | null>(null);

/** Wait for someone who wants the same settings, which `label` puts into words. */
export function seekGame(kind: string, settings: Fields, label: string): void {
  const request = { id: newId(), kind, settings, label };
  seek.value?.cancel();
  keepIntent({ seek: request });
  begin(request);
}

/** Go on with the seek that a reload interrupted. */
export function resumeSeek(): void {
  const request = route.value.intent.seek;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (request && arrival?.type === "reload") begin(request);
}

function begin(request: SeekRequest): void {
  seek.value = new Seek(request);
  connection.subscribe(seek.value);
}
