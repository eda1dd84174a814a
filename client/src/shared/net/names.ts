// Users' names. Rooms store only ids, so a name is looked up when a page first shows it.
import { signal } from "@preact/signals";
import { t } from "../texts";
import { connection } from "./connection";
import { ignoreRefusal } from "./refusal";

const BATCH = 200;

const known = signal<ReadonlyMap<string, string>>(new Map());
const asked = new Set<string>();
const wanted: string[] = [];

connection.welcome.subscribe((welcome) => {
  asked.clear();
  if (welcome) learnNames([[welcome.user, welcome.name]]);
});

// Another tab may have renamed this user meanwhile.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && me()) want(me());
});

export function learnNames(names: [user: string, name: string][]): void {
  const before = known.peek();
  if (names.every(([user, name]) => before.get(user) === name)) return;
  known.value = new Map([...before, ...names]);
}

/** The user's name, or "…" until it is known. A component that calls this redraws by itself. */
export function nameOf(user: string): string {
  const name = known.value.get(user);
  if (name === undefined && !asked.has(user)) want(user);
  // The server names a new guest in English, after the start of their id.
  const tag = user.slice(0, 4).toUpperCase();
  return name === `Guest ${tag}` ? t("guestName", { tag }) : (name ?? "…");
}

function want(user: string): void {
  asked.add(user);
  if (wanted.push(user) === 1) queueMicrotask(lookUp);
}

function lookUp(): void {
  while (wanted.length > 0) {
    connection
      .request<{ names: Record<string, string> }>("names", { users: wanted.splice(0, BATCH) })
      .then(({ names }) => learnNames(Object.entries(names)), ignoreRefusal);
  }
}

/** This tab's user id. Empty only until the first `hello`, so never on a room's page. */
export function me(): string {
  return connection.welcome.value?.user ?? "";
}

export async function rename(wish: string): Promise<void> {
  const { name } = await connection.request<{ name: string }>("rename", { name: wish });
  learnNames([[me(), name]]);
}
