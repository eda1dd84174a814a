import { batch, computed, signal } from "@preact/signals";
import type { AnyKind } from "../kind";
import { serverNow } from "../net/clock";
import { connection, type Subscriber } from "../net/connection";
import { learnNames, me, nameOf } from "../net/names";
import type { Fields, Message, Presence, Role } from "../net/protocol";
import { isRefusal, Refusal } from "../net/refusal";
import type { Socket } from "../net/socket";
import { type Intent, keepIntent, navigate } from "../router";
import { texts } from "../texts";
import type { Room } from "./room";

const t = texts("common");

/** These are the connection's to handle: it backs off and enters again. */
const PASSING = ["unavailable", "rate_limited"];

type Asker = (fields: Fields) => Promise<{ role: Role }>;

/** One stay in a room: joins it, and keeps its state in step with the server's. */
export class Visit implements Room<unknown>, Subscriber {
  readonly state = signal<unknown>(null);
  readonly seq = signal(0);
  readonly role = signal<Role>("spectator");
  readonly presence = signal<Presence>({ people: [], count: 0, gone: {} });
  readonly notice = signal<string | null>(null);
  readonly phase = signal<"entering" | "open" | "closed" | Refusal>("entering");
  private readonly intent = signal<Intent>({});
  readonly hasKey = computed(() => this.intent.value.key !== undefined);
  readonly nameOf = nameOf;
  readonly now = serverNow;
  kind: AnyKind | undefined;

  private readonly listeners = new Set<(message: Message) => void>();
  /** What arrived before the page could listen. */
  private held: Message[] | null = [];
  private onSnapshot: (() => void) | null = null;
  private joining = false;
  private wantedToPlay = false;
  private left = false;

  constructor(
    readonly code: string,
    intent: Intent,
    private readonly kindNamed: (name: string) => AnyKind | undefined,
  ) {
    this.intent.value = intent;
  }

  get me(): string {
    return me();
  }

  request<Answer>(type: string, fields: Fields = {}): Promise<Answer> {
    return connection.request(type, { ...fields, room: this.code });
  }

  play(): Promise<Role> {
    return this.joinAsPlayer((fields) => this.request("join", fields));
  }

  listen(listener: (message: Message) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  moveOn(code: string): void {
    navigate(`/r/${code}`);
  }

  leave(): void {
    this.left = true;
    this.onSnapshot?.();
    connection.unsubscribe(this);
  }

  /** The page has mounted, and its listeners are in place. */
  release(): void {
    const held = this.held ?? [];
    this.held = null;
    for (const message of held) this.receive(message);
  }

  /** Look before sitting down: a seat that was freed while this tab slept is not taken again. */
  async enter(socket: Socket): Promise<void> {
    if (this.phase.value !== "entering" && this.phase.value !== "open") return;
    const ask: Asker = (fields) => socket.ask("join", { ...fields, room: this.code });
    this.joining = true;
    try {
      const snapshot = new Promise<void>((resolve) => {
        this.onSnapshot = resolve;
      });
      await Promise.all([ask({ role: "spectator" }), snapshot]);
      if (this.left) return;
      if (!this.kind) throw new Refusal("bad_request", t("unknownKind"));
      this.wantedToPlay = this.playsAtOnce();
      if (this.wantedToPlay || this.intent.value.play) {
        await this.joinAsPlayer(ask).catch((error) => this.explain(error));
      } else this.role.value = "spectator";
      this.joining = false;
      this.phase.value = "open";
    } catch (error) {
      if (!isRefusal(error) || PASSING.includes(error.code)) throw error;
      this.phase.value = this.phase.value === "open" ? "closed" : error;
    }
  }

  receive(message: Message): void {
    if (message.type === "closed") this.phase.value = "closed";
    else if (message.type === "presence") {
      const presence = message as Message & Presence;
      learnNames(presence.people.map(({ user, name }) => [user, name]));
      this.presence.value = presence;
    } else if (message.type === "snapshot" && this.phase.value === "entering") {
      this.held = [];
      this.take(message);
    } else if (this.held) this.held.push(message);
    else if (this.take(message)) {
      for (const listener of this.listeners) listener(message);
      this.sitIfDue();
    }
  }

  /** Returns whether the message fits the state. */
  private take(message: Message): boolean {
    const seq = Number(message.seq);
    if (message.type === "snapshot") {
      this.kind = this.kindNamed(String(message.kind));
      this.advance(this.kind?.read(message.state), seq);
      this.onSnapshot?.();
      this.onSnapshot = null;
    } else if (message.type === "event") {
      if (seq !== this.seq.value + 1) {
        if (seq > this.seq.value && !this.onSnapshot) connection.reenter(this);
        return false;
      }
      this.advance(this.kind?.reduce(this.state.value, message), seq);
    }
    return true;
  }

  private advance(state: unknown, seq: number): void {
    batch(() => {
      this.state.value = state;
      this.seq.value = seq;
    });
  }

  private playsAtOnce(): boolean {
    const arrival = { hasKey: this.hasKey.value, played: this.role.value === "player" };
    return this.kind?.playsAtOnce(this.state.value, this.me, arrival) ?? false;
  }

  /** Follow a seat that this user took in another tab. Once per change, so a no cannot loop. */
  private sitIfDue(): void {
    const before = this.wantedToPlay;
    this.wantedToPlay = this.playsAtOnce();
    if (before || !this.wantedToPlay || this.joining || this.role.value === "player") return;
    this.play().catch((error: Refusal) => {
      this.notice.value = error.words;
    });
  }

  private async joinAsPlayer(ask: Asker): Promise<Role> {
    this.joining = true;
    this.notice.value = null;
    try {
      const { role } = await ask({ role: "player", key: this.intent.value.key });
      this.role.value = role;
      this.forgetIntent();
      return role;
    } catch (error) {
      if (!isRefusal(error, ...PASSING)) this.forgetIntent();
      throw error;
    } finally {
      this.joining = false;
    }
  }

  private explain(error: unknown): void {
    if (!isRefusal(error) || PASSING.includes(error.code)) throw error;
    this.role.value = "spectator";
    this.notice.value = error.words;
  }

  private forgetIntent(): void {
    this.intent.value = {};
    if (!this.left) keepIntent({});
  }
}
