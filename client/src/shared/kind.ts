// What a game's folder exports from its index.ts, and all that the rest of the app knows of it.
import type { FunctionComponent } from "preact";
import type { Message } from "./net/protocol";
import type { Room } from "./room/room";

/** How this tab came to a room. */
export interface Arrival {
  /** The link had a `#key=`, which `room.play()` will show to the server. */
  hasKey: boolean;
  /** This tab was a player here before its connection dropped. */
  played: boolean;
}

/** The contents of a link in a list of rooms. `present` is how many people are in it. */
type CardView<Card> = FunctionComponent<{ card: Card; present: number }>;

/** A public list of rooms on the home page. */
export interface RoomList<Card> {
  /** The `shelf` on the wire. */
  name: string;
  title(): string;
  /** Without this text the list is left out while it has no rooms. */
  empty?(): string;
  /** Its rooms wait for a player: it comes first, and a click on one takes the seat. */
  accept?: boolean;
  Card?: CardView<Card>;
}

export interface Kind<State, Event, Card, View = State> {
  /** The `kind` on the wire. */
  name: string;
  /** One short sentence of the home page's heading. */
  tagline(): string;
  lists: RoomList<Card>[];
  /** The title of the list of this user's own rooms. */
  mine(): string;

  /** Turn a snapshot's `state` into the page's own. */
  read(view: View): State;
  /** The state after an event. Return a new object to redraw, the old one for an unknown event. */
  reduce(state: State, event: Event & { seq: number }): State;
  /** Events after which the server may leave out its usual snapshot. */
  understands?: string[];
  /** The same for a push that is no event, where some of the state comes in those. */
  hear?(state: State, message: Message): State;
  /**
   * Whether to join as a player without asking. Everyone enters as a spectator, also after a
   * reconnect. This is asked then, and again whenever a spectator's state changes.
   */
  playsAtOnce(state: State, me: string, arrival: Arrival): boolean;

  /** The room's page, built on `RoomLayout`. */
  Page: FunctionComponent<{ room: Room<State> }>;
  /** The read-only page at `/r/CODE/embed`, which other sites may frame. It has no connection. */
  Embed?: FunctionComponent<{ code: string }>;
  /** The room that asked for this one, whose `Banner` the page is then given as `ParentBanner`. */
  parentOf?(state: State): string | undefined;
  /** What the page of the room `child` shows of this one. */
  Banner?: FunctionComponent<{ room: Room<State>; child: string }>;
  /** Its large `Choice` buttons at the top of the home page, which has space for three in all. */
  Choices?: FunctionComponent;
  /** The contents of its panel on the home page: a heading and all ways to start a room. */
  Start: FunctionComponent;
  /** The name of the small button that opens that panel. Without one the panel is always open. */
  more?(): string;
  Card: CardView<Card>;

  /** The ratings that it keeps, by their `rule` on the wire. */
  ratings?: { rule: string; title(): string }[];
  /** A dialog that starts a game against this user. */
  Challenge?: FunctionComponent<{ opponent: string; onClose(): void }>;
  /** The extension of a file of a user's games, if the server can export them. */
  records?: string;
}

// biome-ignore lint/suspicious/noExplicitAny: only a kind's own folder knows its types
export type AnyKind = Kind<any, any, any, any>;
