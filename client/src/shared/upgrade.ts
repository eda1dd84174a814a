// When the server has another build of the page, this one reloads at a moment that costs nothing.
import { useEffect } from "preact/hooks";
import { connection } from "./net/connection";

const LOOK_EVERY_MS = 1_000;
/** How long the page must have been left alone. A reload takes away the view of a room. */
const IDLE_MS = { room: 60_000, elsewhere: 5_000 };
/** While nodes of two builds serve, a reload may well bring the same page again. */
const AT_MOST_EVERY_MS = 60_000;
const TEXT_FIELDS = ":is(input:not([type=number]), textarea):read-write";
const RELOADED_AT = "gridhall.reloaded";

let holds = 0;
let touchedAt = performance.now();

/** Keep the page from reloading for as long as `isBusy`. */
export function useNoReload(isBusy: boolean): void {
  useEffect(() => {
    if (!isBusy) return;
    holds++;
    return () => {
      holds--;
      touchedAt = performance.now();
    };
  }, [isBusy]);
}

export function followUpgrades(): void {
  const own = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  for (const input of ["pointerdown", "pointermove", "keydown", "wheel"]) {
    addEventListener(input, () => (touchedAt = performance.now()), { capture: true });
  }
  setInterval(() => {
    const served = connection.welcome.peek()?.site.build;
    if (served && served !== own && isQuiet() && takeTurn()) location.reload();
  }, LOOK_EVERY_MS);
}

function isQuiet(): boolean {
  const idle = location.pathname.startsWith("/r/") ? IDLE_MS.room : IDLE_MS.elsewhere;
  const fields = document.querySelectorAll<HTMLInputElement>(TEXT_FIELDS);
  return (
    holds === 0 &&
    (document.hidden || performance.now() - touchedAt > idle) &&
    connection.status.peek() === "up" &&
    connection.outbox.unanswered.length === 0 &&
    !document.querySelector("dialog[open]") &&
    ![...fields].some((field) => field.value && field.checkVisibility?.() !== false)
  );
}

function takeTurn(): boolean {
  try {
    const since = Math.abs(Date.now() - Number(sessionStorage.getItem(RELOADED_AT)));
    if (since < AT_MOST_EVERY_MS) return false;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    return true;
  } catch {
    return performance.now() > AT_MOST_EVERY_MS; // Site data is blocked.
  }
}
