// Carries what was done in a room, and has no answer yet, across a reload of its tab.
import { decode, encode } from "@msgpack/msgpack";
import { connection } from "./connection";
import { me } from "./names";
import type { Unanswered } from "./outbox";

const keyOf = (room: unknown) => `gridhall.unsent.${me()}.${room}`;
let written: string[] = [];

function forRooms(): Unanswered[] {
  return connection.outbox.unanswered.filter(({ type, fields }) => fields.room && type !== "join");
}

function save(): void {
  const requests = forRooms();
  try {
    for (const key of written) sessionStorage.removeItem(key);
    written = [...new Set(requests.map(({ fields }) => keyOf(fields.room)))];
    for (const key of written) {
      const own = requests.filter(({ fields }) => keyOf(fields.room) === key);
      const bytes = encode(own, { ignoreUndefined: true });
      sessionStorage.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    }
  } catch {
    // Site data is blocked or full. The browser has warned before leaving.
  }
}

export function keepUnsent(): void {
  addEventListener("pagehide", save);
  // A phone may discard a hidden tab with no further event.
  document.addEventListener("visibilitychange", save);
  connection.unsent.subscribe(save);
  // A tab that is closed takes its storage with it.
  addEventListener("beforeunload", (event) => {
    if (connection.unsent.peek() && forRooms().length > 0) event.preventDefault();
  });
}

/** What an earlier page of this tab left for the room. Its ids make it safe to send again. */
export function takeUnsent(room: string): Unanswered[] {
  const key = keyOf(room);
  try {
    const stored = written.includes(key) ? null : sessionStorage.getItem(key);
    if (!stored) return [];
    sessionStorage.removeItem(key);
    return decode(Uint8Array.from(stored, (letter) => letter.charCodeAt(0))) as Unanswered[];
  } catch {
    return [];
  }
}
