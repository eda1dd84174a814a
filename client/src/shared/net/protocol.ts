// The messages of docs/protocol.md that every kind of room shares.
export type Point = [x: number, y: number];
export type Role = "player" | "spectator";
export type Fields = Record<string, unknown>;
export type Message = Fields & { type: string };

export interface Site {
  public_url: string | null;
  lan_url: string | null;
  lists: boolean;
  chat: boolean;
  build?: string;
  registration: boolean;
}

export interface Welcome {
  user: string;
  /** Null if it is the cookie's. */
  token: string | null;
  proof?: string;
  name: string;
  account: boolean;
  moderator: boolean;
  /** Those whom this user has muted. */
  ignored: string[];
  now: number;
  site: Site;
}

export interface Person {
  user: string;
  name: string;
  role: Role;
}

export interface Presence {
  people: Person[];
  count: number;
  /** When each absent seat holder left. */
  gone: Record<string, number>;
}

export interface Line {
  time: number;
  user: string;
  role: Role;
  text: string;
}

export interface Listing {
  rooms: { room: string; kind: string; card: unknown; present: number; time: number }[];
  more: boolean;
}
