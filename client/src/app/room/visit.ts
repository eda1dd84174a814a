import { computed, signal } from "@preact/signals";
import { Conversation } from "../../shared/chat/conversation";
import type { AnyKind } from "../../shared/kind";
import { type Intent, keepIntent, navigate } from "../../shared/navigation";
import { serverNow } from "../../shared/net/clock";
import { connection, type Subscriber } from "../../shared/net/connection";
import { learnNames, me, nameOf } from "../../shared/net/names";
import type { Fields, Line, Message, Presence, Role } from "../../shared/net/protocol";
import { ignoreRefusal, isRefusal, Refusal } from "../../shared/net/refusal";
import type { Socket } from "../../shared/net/socket";
import { takeUnsent } from "../../shared/net/unsent";
import type { Room } from "../../shared/room/room";
import { t } from "../../shared/texts";
import { Feed } from "./feed";

const NOTICE_SHOWN_MS = 10_000;

type Join = (fields: Fields) => Promise<{ role: Role }>;

/** Any other error is the connection's to handle: it backs off and enters again. */
function isFinal(error: unknown): error is Refusal {
  return isRefusal(error) && !["unavailable", "rate_limited"].includes(error.code);
}

/** One stay in a room: joining it, in which role, and leaving. */
export class Visit implements Room<unknown>, Subscriber {
  readonly feed: Feed;
  readonly state: Feed["state"];
  readonly seq: Feed["seq"];
  readonly role = signal<Role>("spectator");
  readonly presence = signal<Presence>({ people: [], count: 0, gone: {} });
  readonly notice = signal<string | null>(null);
  readonly phase = signal<"entering" | "open" | "closed" | Refusal>("entering");
  private readonly intent = signal<Intent>({});
  readonly hasKey = computed(() => this.intent.value.key !== undefined);
  readonly chat: Conversation;
  readonly nameOf = nameOf;
  readonly now = serverNow;

  private readonly understands: string[];
  private allAnswered = Promise.resolve();
  private noticeTimer: number | undefined;
  private joining = false;
  /**
   * Set while coming back on a new socket. It holds the rights of the first look, which would
   * take a player's tools away for a moment.
   */
  private returning: { rights?: Message } | null = null;
  private wantedToPlay = false;
  private onScreen = true;
  private over = false;

  constructor(
    games: AnyKind[],
    readonly code: string,
    intent: Intent,
  ) {
    this.feed = new Feed(games, () => connection.resync());
    this.understands = games.flatMap((game) => game.understands ?? []);
    this.state = this.feed.state;
    this.seq = this.feed.seq;
    this.intent.value = intent;
    this.chat = new Conversation(code);
    this.feed.listen(() => this.sitIfDue());
    this.notice.subscribe((words) => {
      clearTimeout(this.noticeTimer);
      if (words) this.noticeTimer = setTimeout(() => (this.notice.value = null), NOTICE_SHOWN_MS);
    });
  }

  get me(): string {
    return me();
  }

  request<Answer>(type: string, fields: Fields = {}): Promise<Answer> {
    return this.stayFor(connection.request<Answer>(type, { ...fields, room: this.code }));
  }

  tell(type: string, fields: Fields = {}): void {
    connection.tell(type, { ...fields, room: this.code });
  }

  play(): Promise<Role> {
    return this.joinAsPlayer((fields) => this.request("join", fields));
  }

  listen(listener: (message: Message) => void): () => void {
    return this.feed.listen(listener);
  }

  moveOn(code: string): void {
    navigate(`/r/${code}`);
  }

  /** The page is gone, but what was done on it while offline still has to arrive. */
  async leave(): Promise<void> {
    this.onScreen = false;
    await this.allAnswered;
    this.end("closed");
  }

  /** Look before sitting down: a seat that was freed while this tab slept is not taken again. */
  async enter(socket: Socket): Promise<void> {
    const join: Join = (fields) => socket.ask("join", { ...fields, room: this.code });
    this.joining = true;
    this.returning = this.phase.value === "open" ? {} : null;
    try {
      const look = { role: "spectator", understands: this.understands };
      await Promise.all([this.feed.nextSnapshot(), join(look)]);
      if (this.over) return;
      if (!this.feed.kind) throw new Refusal("bad_request", t("unknownKind"));
      await this.takePlace(join);
      if (this.over) return;
      this.joining = false;
      this.finishReturn();
      this.resendUnsent();
      this.feed.freeze();
      this.phase.value = "open";
    } catch (error) {
      if (!isFinal(error)) throw error;
      const vanished = this.phase.value === "open" && error.code === "no_such_room";
      this.end(vanished ? "closed" : error);
    }
  }

  exit(socket: Socket): void {
    socket.ask("leave", { room: this.code }).catch(ignoreRefusal);
  }

  receive(message: Message): void {
    if (message.type === "closed") this.end("closed");
    else if (message.type === "chat") {
      this.chat.add(message.lines as Line[], message.deleted as number[] | undefined);
    } else if (message.type === "rights" && this.returning) this.returning.rights = message;
    else if (message.type === "presence") {
      const presence = message as Message & Presence;
      learnNames(presence.people.map(({ user, name }) => [user, name]));
      this.presence.value = presence;
    } else this.feed.receive(message);
  }

  private stayFor<Answer>(answer: Promise<Answer>): Promise<Answer> {
    this.allAnswered = Promise.allSettled([this.allAnswered, answer]).then(() => {});
    return answer;
  }

  private resendUnsent(): void {
    for (const request of takeUnsent(this.code)) {
      this.stayFor(connection.outbox.add(request)).catch((error: Refusal) => {
        this.notice.value = error.words;
      });
    }
  }

  private async takePlace(join: Join): Promise<void> {
    const hadKey = this.hasKey.value;
    const asked = this.intent.value.play;
    this.wantedToPlay = this.playsAtOnce();
    try {
      if (this.wantedToPlay || asked) await this.joinAsPlayer(join);
      else this.role.value = "spectator";
      if (asked && this.role.value === "spectator") this.notice.value = t("noPlace");
    } catch (error) {
      if (!isFinal(error)) throw error;
      this.role.value = "spectator";
      // A dead key must not keep someone from a seat of their own.
      if (hadKey) await this.takePlace(join);
      this.notice.value = error.words;
    }
  }

  private finishReturn(): void {
    const rights = this.returning?.rights;
    this.returning = null;
    // Rights for another role than the one granted are about to be replaced.
    if (rights?.role === this.role.value) this.feed.receive(rights);
  }

  private end(phase: "closed" | Refusal): void {
    this.over = true;
    this.phase.value = phase;
    this.feed.settle();
    connection.unsubscribe(this);
  }

  private playsAtOnce(): boolean {
    const arrival = { hasKey: this.hasKey.value, played: this.role.value === "player" };
    return this.feed.kind?.playsAtOnce(this.state.value, this.me, arrival) ?? false;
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

  private async joinAsPlayer(join: Join): Promise<Role> {
    this.joining = true;
    this.notice.value = null;
    try {
      const sit = { role: "player", key: this.intent.value.key, understands: this.understands };
      const { role } = await join({ ...sit, snapshot: false });
      this.role.value = role;
      this.forgetIntent();
      return role;
    } catch (error) {
      if (isFinal(error)) this.forgetIntent();
      throw error;
    } finally {
      this.joining = false;
    }
  }

  private forgetIntent(): void {
    this.intent.value = {};
    if (this.onScreen) keepIntent({});
  }
}
