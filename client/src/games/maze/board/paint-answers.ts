import type { Point } from "../model/grid";
import type { Answers } from "../model/messages";
import type { Palette } from "./palette";
import { cornerOf, tileSize, type Viewport } from "./viewport";

/** In CSS pixels. */
const MIN_BADGED_TILE = 18;
const MIN_TICKED_TILE = 30;
const MIN_BADGE_RADIUS = 6;

/** Tints each tile by how many guessed it. */
export function paintHeat(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  { guesses }: Answers,
): void {
  const most = Math.max(...guesses.map(([, count]) => count));
  pen.fillStyle = palette.cursor;
  for (const [at, count] of guesses) {
    pen.globalAlpha = 0.15 + (0.45 * count) / most;
    pen.fillRect(...cornerOf(view, at), view.scale, view.scale);
  }
  pen.globalAlpha = 1;
}

/** A tick on each right tile and a count on each guessed one, in corners that numbers leave free. */
export function paintVerdicts(
  pen: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  { right, guesses }: Answers,
): void {
  if (tileSize(view) < MIN_BADGED_TILE) return;
  const radius = Math.max(MIN_BADGE_RADIUS * view.density, view.scale * 0.17);
  pen.font = `700 ${radius * 1.3}px system-ui, sans-serif`;

  function badge(place: Point, colour: string, text: string): void {
    const [x, y] = cornerOf(view, place);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
    pen.fillStyle = palette.open;
    pen.fillText(text, x, y + radius * 0.47, radius * 1.7);
  }

  const roomy = tileSize(view) >= MIN_TICKED_TILE;
  const far = roomy ? 0.83 : 0.95;
  for (const [x, y] of roomy ? right : []) badge([x + 1 - far, y + far], palette.right, "✓");
  for (const [[x, y], count] of guesses) badge([x + far, y + far], palette.cursor, `${count}`);
}
