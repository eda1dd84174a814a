const NAMES = [
  "wall",
  "open",
  "costly",
  "near",
  "far",
  "line",
  "ink",
  "faint",
  "path",
  "on-path",
  "start",
  "goal",
  "on-end",
  "cursor",
] as const;

/** The board's colours as `#rrggbb`, from maze.css. */
export type Palette = Record<(typeof NAMES)[number], string>;

export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--maze-${name}`).trim()]);
  return Object.fromEntries(colours);
}

function channels(colour: string): number[] {
  // A minifier shortens #ffffff to #fff.
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

/** `count` pixels for an ImageData, from one colour to another. */
export function ramp(from: string, to: string, count: number): Uint32Array {
  const [first, last] = [channels(from), channels(to)];
  const bytes = new Uint8ClampedArray(count * 4).fill(255);
  for (let shade = 0; shade < count; shade++) {
    const share = shade / Math.max(1, count - 1);
    const blend = first.map((value, channel) => value + ((last[channel] ?? 0) - value) * share);
    bytes.set(blend, shade * 4);
  }
  return new Uint32Array(bytes.buffer);
}
