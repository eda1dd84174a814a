import { computed, signal } from "@preact/signals";
import { me, nameOf } from "../net/names";
import type { Line } from "../net/protocol";
import { isIgnored } from "../people";
import { t } from "../texts";
import { announce } from "../ui";

const MUTED = "gridhall.chatMuted";
const SEEN = "gridhall.chatSeen.";
const LINES_KEPT = 300;

/** Where site data is blocked, even naming a store throws. Nothing is remembered then. */
function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

const storedMute = () => attempt(() => localStorage.getItem(MUTED)) === "true";

/** For every room, and shared by the browser's tabs. */
export const muted = signal(storedMute());
addEventListener("storage", ({ key }) => {
  if (key === MUTED) muted.value = storedMute();
});

export function setMuted(wish: boolean): void {
  muted.value = wish;
  attempt(() => localStorage.setItem(MUTED, String(wish)));
}

/** A room's chat as this tab has it: the lines, and which of them the user has seen. */
export class Conversation {
  private readonly said = signal<readonly Line[]>([]);
  readonly lines = computed(() => this.said.value.filter(({ user }) => !isIgnored(user)));
  /** Not just the latest time: lines that were withheld during a game arrive after newer ones. */
  private readonly seen = signal<ReadonlySet<number>>(new Set());
  readonly unread = computed(() => {
    const isUnread = ({ time, user }: Line) => user !== me() && !this.seen.value.has(time);
    return muted.value ? 0 : this.lines.value.filter(isUnread).length;
  });

  constructor(private readonly code: string) {
    const stored = attempt(() => sessionStorage.getItem(SEEN + code));
    this.seen.value = new Set(stored?.split(" ").map(Number));
  }

  /** Every snapshot is followed by the stored lines, so some may be known already. */
  add(lines: Line[], deleted: number[] = []): void {
    const known = new Set(this.said.value.map(({ time }) => time));
    const news = lines.filter(({ time }) => !known.has(time));
    const all = [...this.said.value, ...news].sort((one, other) => one.time - other.time);
    this.said.value = all.filter(({ time }) => !deleted.includes(time)).slice(-LINES_KEPT);
    // Reading out a whole history would bury the moves.
    const [line, ...more] = news.filter(({ user }) => !isIgnored(user));
    if (line && more.length === 0 && line.user !== me() && !muted.value) {
      announce(t("chatSaid", { name: nameOf(line.user), text: line.text }));
    }
  }

  markSeen(): void {
    const times = this.lines.value.map(({ time }) => time);
    this.seen.value = new Set(times);
    attempt(() => sessionStorage.setItem(SEEN + this.code, times.join(" ")));
  }
}
