const NAMES = [
  "wall",
  "open",
  "costly",
  "near",
  "far",
  "waiting",
  "frontier",
  "line",
  "ink",
  "faint",
  "path",
  "thin-path",
  "on-path",
  "start",
  "goal",
  "on-end",
  "cursor",
  "right",
] as const;

/** The board's colours as `#rrggbb`, from board.css. */
export type Palette = Record<(typeof NAMES)[number], string>;

export function currentPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--maze-${name}`).trim()]);
  return Object.fromEntries(colours);
}

export function channels(colour: string): number[] {
  // A minifier shortens #ffffff to #fff.
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

export const mix = (from: number[], to: number[], share: number): number[] =>
  from.map((value, channel) => value + ((to[channel] ?? 0) - value) * share);
