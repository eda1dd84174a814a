// Reading the server's clocks. All times are in milliseconds.
import { useEffect, useReducer } from "preact/hooks";
import type { Colour, Duel } from "../state";
import { t } from "../texts";

/** In seconds. */
export const DAY = 24 * 3600;
const TENTHS_BELOW = 10_000;

export function isRunning({ clocks, turn }: Duel, colour: Colour): boolean {
  return turn === colour && typeof clocks?.since === "number";
}

export function timeLeft({ clocks, turn }: Duel, colour: Colour, now: number): number {
  if (!clocks) return Infinity;
  const used = turn === colour && clocks.since !== null ? Math.max(now - clocks.since, 0) : 0;
  return Math.max(clocks[colour] - used, 0);
}

/** An eighth of the initial time, within what can be called a hurry. */
export function lowTime({ clock }: Duel): number {
  return Math.min(Math.max((clock?.initial ?? 0) / 8, 10), 60) * 1000;
}

export function timeText(time: number): string {
  const seconds = Math.floor(time / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (seconds > DAY) return t("daysLeft", { days: Math.floor(hours / 24), hours: hours % 24 });
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function tenthsText(time: number): string {
  return time < TENTHS_BELOW ? `.${Math.floor(time / 100) % 10}` : "";
}

/** Redraw at the instant when a falling `time` next reads differently. */
export function useCountdown(time: number, isFalling: boolean): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (!isFalling || time <= 0) return;
    const timer = setTimeout(redraw, (time % (time < TENTHS_BELOW ? 100 : 1000)) + 1);
    return () => clearTimeout(timer);
  });
}
