// The one place that reconnects. Every kind of trouble takes the same way out: drop the socket,
// wait, open another, say hello, enter the rooms again, and resend what has no answer.
import { computed, signal } from "@preact/signals";
import { measureClock } from "./clock";
import { device } from "./device";
import { isSecondPlayer, keepIdentity, onUserOfOtherTab, storedToken } from "./identity";
import { Outbox } from "./outbox";
import type { Fields, Message, Welcome } from "./protocol";
import { ignoreRefusal, isRefusal } from "./refusal";
import { newId, Socket } from "./socket";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 8_000;
/** A socket that lasted this long starts the backoff afresh. */
const STEADY_MS = 5_000;
const PING_EVERY_MS = { usual: 15_000, unsent: 1_000 };
/** How long a socket may be silent. Entering takes longest: a snapshot can be megabytes. */
const PATIENCE_MS = { usual: 8_000, woken: 3_000, unsent: 2_000, entering: 60_000 };
const SERVICE_RESTART = 1012;
const SIGNED_OUT = 4001;

export type Status = "connecting" | "up" | "down" | "storage" | "limited" | "banned";

/** What the server forgets with a socket: a room that this tab is in, or a seek. */
export interface Subscriber {
  /** The `request` or `seek`, or else the `room`, of the pushed messages that are for it. */
  readonly code: string;
  /** Join on this socket. Waiting requests follow once it has resolved. */
  enter(socket: Socket): Promise<void>;
  receive(message: Message): void;
  exit?(socket: Socket): void;
}

export class Connection {
  readonly status = signal<Status>("connecting");
  /** The latest answer to `hello`. */
  readonly welcome = signal<Welcome | null>(null);

  /** Whether the server has ended this device's session since the page loaded. */
  readonly signedOut = signal(false);

  readonly outbox = new Outbox(() => this.drop("storage"));
  /** Whether a request has waited too long. What is drawn ahead of its answer must then look so. */
  readonly unsent = computed(() => this.outbox.overdue.value > 0);

  private readonly subscribers = new Map<string, Subscriber>();
  private socket: Socket | null = null;
  private greetedAt: number | null = null;
  private failures = 0;
  private retry: number | undefined;

  start(): void {
    this.open();
    setInterval(() => this.probe(), PING_EVERY_MS.usual);
    // A ping tells a server that is working on a slow request from a network that has gone silent.
    const doubt = () =>
      this.unsent.peek() && this.status.peek() === "up" && this.probe(PATIENCE_MS.unsent);
    this.unsent.subscribe(doubt);
    setInterval(doubt, PING_EVERY_MS.unsent);
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.probe(PATIENCE_MS.woken));
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    // Another tab has signed in, or two new ones have each become a guest. All follow the last.
    onUserOfOtherTab((user) => user === this.welcome.value?.user || this.restart());
  }

  /** Resolves with the `ok` or rejects with a `Refusal`, however many reconnects that takes. */
  request<Answer = Fields>(type: string, fields: Fields = {}): Promise<Answer> {
    return this.outbox.add({ id: newId(), type, fields });
  }

  /** Send now or never, and ignore the answer. */
  tell(type: string, fields: Fields): void {
    this.glance(type, fields)?.catch(ignoreRefusal);
  }

  /** Ask now or never. If the socket drops, the answer never comes. */
  glance<Answer>(type: string, fields: Fields = {}): Promise<Answer> | undefined {
    return this.status.peek() === "up" ? this.socket?.ask(type, fields) : undefined;
  }

  subscribe(subscriber: Subscriber): void {
    this.subscribers.set(subscriber.code, subscriber);
    if (this.socket && this.greetedAt !== null) {
      subscriber.enter(this.socket).catch((error) => this.backOff(error));
    }
  }

  unsubscribe(subscriber: Subscriber): void {
    if (this.subscribers.get(subscriber.code) !== subscriber) return;
    this.subscribers.delete(subscriber.code);
    if (this.socket && this.greetedAt !== null) subscriber.exit?.(this.socket);
  }

  /** There is reason to think that the network has changed: do not wait for a timer. */
  wake(): void {
    if (this.greetedAt === null) this.open();
    else this.probe(PATIENCE_MS.woken);
  }

  /** A room has missed an event, and needs a fresh snapshot. */
  resync(): void {
    this.drop("connecting");
  }

  private open(): void {
    clearTimeout(this.retry);
    this.socket?.abandon();
    // The handshake carries the cookie as it is now. Another tab may move the token there later.
    const token = storedToken();
    const socket: Socket = new Socket({
      opened: () => this.resume(socket, token).catch((error) => this.backOff(error)),
      pushed: (message) => this.receive(message),
      closed: (code) => {
        if (code === SIGNED_OUT) this.signedOut.value = true;
        this.drop(code === SIGNED_OUT ? "connecting" : "down", code === SERVICE_RESTART);
      },
    });
    this.socket = socket;
    this.expectAnswer(socket, PATIENCE_MS.usual);
  }

  private receive(message: Message): void {
    const welcome = this.welcome.value;
    if (message.type === "user" && welcome) this.welcome.value = { ...welcome, ...message };
    else
      this.subscribers
        .get(String(message.request ?? message.seek ?? message.room))
        ?.receive(message);
  }

  private async resume(socket: Socket, token: string | undefined): Promise<void> {
    const hello = { device, cookie: !isSecondPlayer };
    let sentAt = performance.now();
    const welcome = await socket.ask<Welcome>("hello", { ...hello, token }).catch((error) => {
      if (!isRefusal(error, "unauthorized", "bad_request")) throw error;
      sentAt = performance.now();
      return socket.ask<Welcome>("hello", hello);
    });
    if ((storedToken() ?? token) !== token) return this.restart();
    void keepIdentity(welcome);
    measureClock(sentAt, welcome.now);
    this.welcome.value = welcome;
    this.greetedAt = performance.now();

    await Promise.all([...this.subscribers.values()].map((each) => each.enter(socket)));
    if (socket !== this.socket) return;
    await this.outbox.flow(socket);
    if (socket !== this.socket) return;
    this.status.value = "up";
    this.probe();
  }

  private probe(patience = PATIENCE_MS.usual): void {
    const socket = this.socket;
    if (!socket) return;
    const entering = this.greetedAt !== null && this.status.value !== "up";
    this.expectAnswer(socket, entering ? PATIENCE_MS.entering : patience);
    if (this.greetedAt === null) return;
    const sentAt = performance.now();
    socket.ask<{ now: number }>("ping").then(({ now }) => measureClock(sentAt, now), ignoreRefusal);
  }

  private expectAnswer(socket: Socket, patience: number): void {
    const { heardAt, backlog } = socket;
    setTimeout(() => {
      const uploading = backlog > 0 && socket.backlog < backlog;
      if (socket === this.socket && socket.heardAt === heardAt && !uploading) this.drop("down");
    }, patience);
  }

  private backOff(error: unknown): void {
    if (!isRefusal(error)) throw error;
    if (error.code === "banned") this.drop("banned");
    else this.drop(error.code === "rate_limited" ? "limited" : "storage");
  }

  /** Connect afresh, as whoever the browser now is. */
  restart(): void {
    this.drop("connecting");
    this.open();
  }

  private drop(status: Status, atOnce = false): void {
    const greeted = this.greetedAt !== null;
    if (performance.now() - (this.greetedAt ?? Infinity) > STEADY_MS) this.failures = 0;
    this.socket?.abandon();
    this.socket = null;
    this.greetedAt = null;
    this.outbox.hold();
    this.status.value = status;

    // Jitter keeps the pages of a restarted server from all coming back in the same instant.
    const ceiling = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.failures++);
    // Only once: a node also sends away those whose room it cannot read, and there may be no other.
    const wait = atOnce && greeted && this.failures === 1 ? 0 : ceiling * (0.5 + Math.random() / 2);
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.open(), wait);
  }
}

export const connection = new Connection();
