import { signal } from "@preact/signals";
import { connection } from "./net/connection";
import { SECOND_PLAYER_FRAGMENT } from "./net/identity";
import type { Fields } from "./net/protocol";

/** What quick pairing is asked for. */
export interface SeekRequest {
  id: string;
  kind: string;
  settings: Fields;
  label: string;
}

/** What a visit brings to a page. It is kept in the history entry, and so survives a reload. */
export interface Intent {
  key?: string;
  /** Links this device to a user. */
  code?: string;
  /** The user has already asked to play. */
  play?: boolean;
  /** The game that the home page is waiting for. */
  seek?: SeekRequest;
}

let visits = 0;

/** `serial` differs for every visit, even to the same address. */
export const route = signal(readRoute());

/** A fragment moves out of the address bar, so that nobody passes it on by accident. */
function readRoute(): { path: string; intent: Intent; serial: number } {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [key, code] = [fragment.get("key"), fragment.get("code")];
  if (key) keepIntent({ key });
  else if (code) keepIntent({ code });
  else if (location.hash === SECOND_PLAYER_FRAGMENT) keepIntent({ play: true });
  return { path: location.pathname, intent: history.state ?? {}, serial: visits++ };
}

export function keepIntent(intent: Intent): void {
  history.replaceState(intent, "", location.pathname);
}

export function navigate(address: string, intent: Intent = {}): void {
  history.pushState(intent, "", address);
  route.value = readRoute();
  scrollTo(0, 0);
}

/** Create a room and go there. With `play` the creator joins as a player. */
export async function createRoom(
  kind: string,
  settings: Fields = {},
  { play = false } = {},
): Promise<void> {
  const { room } = await connection.request<{ room: string }>("create", { kind, settings });
  navigate(`/r/${room}`, { play });
}

/** With a modifier, a click on a link is the browser's: it opens a tab, say. */
export function isPlainClick(click: MouseEvent): boolean {
  return !(click.metaKey || click.ctrlKey || click.shiftKey || click.altKey);
}

/** Make the back button, and plain `<a href="/…">` links, keep the page and its socket. */
export function startNavigation(): void {
  addEventListener("popstate", () => {
    route.value = readRoute();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.getAttribute("href")?.startsWith("/") || link.target) return;
    if (!isPlainClick(event) || event.defaultPrevented || link.hasAttribute("download")) return;
    event.preventDefault();
    navigate(link.href);
  });
}
