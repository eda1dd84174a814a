// The mazes that this browser's users have drawn in, so that a reload does not ask again.
const STORAGE_KEY = "gridhall.drawing";
const REMEMBERED = 50;

const visitOf = (user: string): string => `${user}${location.pathname}`;

function remembered(): string[] {
  try {
    return localStorage.getItem(STORAGE_KEY)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

export function rememberDrawing(user: string): void {
  const visits = [...new Set([visitOf(user), ...remembered()])].slice(0, REMEMBERED);
  try {
    localStorage.setItem(STORAGE_KEY, visits.join(" "));
  } catch {
    // Without storage, a reload asks again.
  }
}

/** Whether this user has chosen to draw in the room that the page shows. */
export const choseToDraw = (user: string): boolean => remembered().includes(visitOf(user));
