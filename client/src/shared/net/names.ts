// Users' names. Rooms store only ids, so a name is looked up when a page first shows it.
import { signal } from "@preact/signals";
import { t } from "../texts";
import { connection } from "./connection";
import { ignoreRefusal } from "./refusal";

const BATCH = 200;

const known = signal<ReadonlyMap<string, string>>(new Map());
/** A namesake is a guest with an account's name. */
type Standing = "guest" | "namesake" | "account" | "gone";
const standings = signal<ReadonlyMap<string, Standing>>(new Map());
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
  for (const [user, name] of names) if ((before.get(user) ?? name) !== name) asked.delete(user);
  known.value = new Map([...before, ...names]);
}

/** The user's name, or "…" until it is known. A component that calls this redraws by itself. */
export function nameOf(user: string): string {
  const name = known.value.get(user);
  const standing = standingOf(user);
  if (standing === "gone") return t("anonymous");
  if (name === undefined) return "…";
  // The server gives names in English, after the start of the user's id.
  const tag = user.slice(0, 4).toUpperCase();
  if (name === `Guest ${tag}`) return t("guestName", { tag });
  if (name === `Player ${tag}`) return t("playerName", { tag });
  return standing === "namesake" ? t("namesake", { name }) : name;
}

export function standingOf(user: string): Standing | undefined {
  if (!asked.has(user)) want(user);
  return user === me() && hasAccount() ? "account" : standings.value.get(user);
}

function want(user: string): void {
  asked.add(user);
  if (wanted.push(user) === 1) queueMicrotask(lookUp);
}

function lookUp(): void {
  while (wanted.length > 0) learn(wanted.splice(0, BATCH)).catch(ignoreRefusal);
}

async function learn(users: string[]): Promise<void> {
  type Answer = { names: Record<string, string>; accounts: string[]; namesakes: string[] };
  const { names, accounts, namesakes } = await connection.request<Answer>("names", { users });
  const all = new Map(standings.peek());
  for (const user of users) all.set(user, user in names ? "guest" : "gone");
  for (const user of accounts) all.set(user, "account");
  for (const user of namesakes) all.set(user, "namesake");
  known.value = new Map([...known.peek(), ...Object.entries(names)]);
  standings.value = all;
}

/** Whether this guest is still called what the server called them. */
export function isUnnamed(): boolean {
  return known.value.get(me()) === `Guest ${me().slice(0, 4).toUpperCase()}`;
}

export function hasAccount(): boolean {
  return connection.welcome.value?.account ?? false;
}

/** This tab's user id. Empty only until the first `hello`, so never on a room's page. */
export function me(): string {
  return connection.welcome.value?.user ?? "";
}

export async function rename(wish: string): Promise<void> {
  const { name } = await connection.request<{ name: string }>("rename", { name: wish });
  learnNames([[me(), name]]);
}
