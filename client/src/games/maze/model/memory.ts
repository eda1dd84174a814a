// What this browser's users did in the mazes that they last drew in, so that a reload keeps it.
import type { Solver } from "./messages";

const DRAWING = "gridhall.drawing";
const CHOICES = "gridhall.solvers";
const REMEMBERED = 50;

export interface Choice extends Solver {
  /** Null leaves it to the maze's size. */
  speed: number | null;
}

const visitOf = (user: string): string => `${user}${location.pathname}`;

function read(key: string): string[] {
  try {
    return localStorage.getItem(key)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

function write(key: string, entries: string[]): void {
  try {
    localStorage.setItem(key, entries.slice(0, REMEMBERED).join(" "));
  } catch {
    // Without storage, a reload starts afresh.
  }
}

export function rememberDrawing(user: string): void {
  write(DRAWING, [...new Set([visitOf(user), ...read(DRAWING)])]);
}

/** Whether this user has chosen to draw in the room that the page shows. */
export const choseToDraw = (user: string): boolean => read(DRAWING).includes(visitOf(user));

export function rememberChoice(user: string, { algorithm, diagonal, speed }: Choice): void {
  const others = read(CHOICES).filter((entry) => !entry.startsWith(`${visitOf(user)},`));
  write(CHOICES, [[visitOf(user), algorithm, diagonal, speed].join(), ...others]);
}

export function choiceOf(user: string): Choice | null {
  const entry = read(CHOICES).find((entry) => entry.startsWith(`${visitOf(user)},`));
  const [, algorithm, diagonal, speed] = entry?.split(",") ?? [];
  if (!algorithm) return null;
  return { algorithm, diagonal: diagonal === "true", speed: speed ? Number(speed) : null };
}
