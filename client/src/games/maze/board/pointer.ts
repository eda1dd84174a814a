import { endAt, inside, type Point } from "../model/grid";
import type { Camera } from "./camera";
import type { Gesture } from "./gesture";
import { press } from "./press";
import type { Tools } from "./tools";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** A finger's stroke stays on this page until it is this old and this long: a pinch may follow. */
const PINCH_GRACE = { ms: 300, pixels: 24 };
const TAP_PIXELS = 6;

const between = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function positionOf(event: MouseEvent, canvas: HTMLCanvasElement): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** One pointer draws or pans, and two fingers pan and zoom, until `signal` aborts. */
export function followPointer(
  canvas: HTMLCanvasElement,
  camera: Camera,
  tools: Tools,
  signal: AbortSignal,
): void {
  /** Where each pointer that is down was last. With no gesture, they move the camera. */
  const pressed = new Map<number, Point>();
  let gesture: Gesture | undefined;
  let first: { at: Point; time: number } | undefined;

  function tileAt(position: Point): Point {
    const [x, y] = camera.placeAt(position);
    return [Math.floor(x), Math.floor(y)];
  }

  function end(how: "finish" | "cancel"): void {
    gesture?.[how]();
    gesture = undefined;
  }

  function down(event: PointerEvent): void {
    const position = positionOf(event, canvas);
    pressed.set(event.pointerId, position);
    canvas.setPointerCapture(event.pointerId);
    if (pressed.size > 1) {
      first = undefined;
      end("cancel");
      return;
    }
    first = { at: position, time: event.timeStamp };
    tools.point(camera.placeAt(position));
    const at = tileAt(position);
    const erase = event.button === RIGHT_BUTTON;
    const pans = (event.button && !erase) || tools.tool.peek() === "pan" || tools.hindrance.peek();
    if (pans || !inside(tools.maze.grid, at)) return;
    gesture = press(tools, at, erase);
    if (event.pointerType !== "touch") gesture.share?.();
  }

  function move(event: PointerEvent): void {
    const position = positionOf(event, canvas);
    const before = pressed.get(event.pointerId);
    if (pressed.size < 2) tools.point(camera.placeAt(position));
    if (!before) {
      canvas.classList.toggle("maze-grab", endAt(tools.maze.grid, tileAt(position)) >= 0);
      return;
    }
    pressed.set(event.pointerId, position);
    const other = [...pressed].find(([pointer]) => pointer !== event.pointerId)?.[1];
    if (other) pinch(before, position, other);
    else if (gesture) draw(event, position);
    else camera.pan([position[0] - before[0], position[1] - before[1]]);
  }

  function pinch(from: Point, to: Point, other: Point): void {
    camera.pan([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
    camera.zoomBy(between(to, other) / Math.max(1, between(from, other)), midway(to, other));
  }

  function draw(event: PointerEvent, position: Point): void {
    // A slow page gets one event a frame; the curve is in those that were merged into it.
    for (const part of event.getCoalescedEvents?.() ?? []) {
      gesture?.move(tileAt(positionOf(part, canvas)));
    }
    gesture?.move(tileAt(position));
    if (!first || event.timeStamp - first.time < PINCH_GRACE.ms) return;
    if (between(first.at, position) >= PINCH_GRACE.pixels) gesture?.share?.();
  }

  function up(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    const position = positionOf(event, canvas);
    gesture?.move(tileAt(position));
    const tapped = first && !event.button && between(first.at, position) < TAP_PIXELS;
    if (!gesture && tapped && inside(tools.maze.grid, tileAt(position)))
      tools.tap(tileAt(position));
    end("finish");
  }

  const lose = (how: "finish" | "cancel") => (event: PointerEvent) => {
    if (pressed.delete(event.pointerId)) end(how);
  };

  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", lose("cancel"), { signal });
  canvas.addEventListener("lostpointercapture", lose("finish"), { signal });
  // A lifted finger has not gone away, so its mark stays until the server drops it.
  canvas.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || tools.point(null),
    { signal },
  );
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  // The middle button would otherwise start the browser's own scrolling.
  canvas.addEventListener(
    "mousedown",
    (event) => event.button === MIDDLE_BUTTON && event.preventDefault(),
    { signal },
  );
  signal.addEventListener("abort", () => end("cancel"));
}
