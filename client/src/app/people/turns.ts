// The slow games and challenges that wait for this user, wherever in the app they are.
import { computed, effect, signal } from "@preact/signals";
import { route } from "../../shared/navigation";
import { connection } from "../../shared/net/connection";
import { me } from "../../shared/net/names";
import { ignoreRefusal } from "../../shared/net/refusal";
import { titleCount } from "../../shared/ui/title";

const REFRESH_MS = { home: 5_000, elsewhere: 30_000 };

export interface Turn {
  room: string;
  kind: string;
  card: unknown;
  yours: boolean;
  /** It is a challenge that has yet to be accepted. */
  invited: boolean;
}

export const turns = signal<Turn[]>([]);

export function refreshTurns(): void {
  connection.glance<{ rooms: Turn[] }>("turns")?.then(({ rooms }) => {
    turns.value = rooms.filter(({ yours }) => yours);
  }, ignoreRefusal);
}

export function followTurns(): void {
  const user = computed(() => connection.status.value === "up" && me());
  effect(() => {
    if (!user.value) return;
    refreshTurns();
    const timer = setInterval(
      refreshTurns,
      REFRESH_MS[route.value.path === "/" ? "home" : "elsewhere"],
    );
    return () => clearInterval(timer);
  });
  document.addEventListener("visibilitychange", () => document.hidden || refreshTurns());
  // The game on the screen says by itself whose turn it is.
  effect(() => {
    titleCount.value = turns.value.filter(({ room }) => route.value.path !== `/r/${room}`).length;
  });
}
