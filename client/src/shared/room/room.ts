import type { ReadonlySignal } from "@preact/signals";
import type { Conversation } from "../chat/conversation";
import type { Fields, Message, Presence, Role } from "../net/protocol";

/** What a kind's page is handed. A component that reads a signal's `.value` redraws with it. */
export interface Room<State> {
  readonly code: string;
  readonly state: ReadonlySignal<State>;
  /** The last event that `state` includes. */
  readonly seq: ReadonlySignal<number>;
  /** As last granted to this tab. Who holds a seat is for `state` to say. */
  readonly role: ReadonlySignal<Role>;
  readonly presence: ReadonlySignal<Presence>;
  readonly chat: Conversation;
  /** Whether the link's `#key=` is still waiting to be used by `play()`. */
  readonly hasKey: ReadonlySignal<boolean>;
  /** Why a request that the shell made by itself was refused. `RoomLayout` shows it. */
  readonly notice: ReadonlySignal<string | null>;
  /** This tab's user id. */
  readonly me: string;

  nameOf(user: string): string;
  /** Milliseconds since 1970 on the server's clock. */
  now(): number;
  /**
   * Send a request with `room` filled in. It is resent across reconnects until it resolves with
   * the `ok`, which may come before or after its events, or rejects with a `Refusal`.
   */
  request<Answer = { seq: number }>(type: string, fields?: Fields): Promise<Answer>;
  /** Send what is worth nothing later, such as a cursor: never queued, resent or answered. */
  tell(type: string, fields?: Fields): void;
  /** Join as a player, with the link's key if there is one. Resolves with the granted role. */
  play(): Promise<Role>;
  /**
   * Hear every `snapshot`, `event` and other push, in order, after `state` has taken it in.
   * A listener added as the page mounts misses nothing that follows the state it first drew.
   * Returns the function that stops it: `useEffect(() => room.listen(…), [room])`.
   */
  listen(listener: (message: Message) => void): () => void;
  /** Go on to another room, such as a rematch. The back button returns to this one. */
  moveOn(code: string): void;
}
