import { type Gesture, type Hand, press } from "./gestures";
import { endAt, inside } from "./grid";
import type { Painter } from "./painter";

const RIGHT_BUTTON = 2;

/** Draws with a mouse, a pen or one finger, until `signal` aborts. */
export function followPointer(
  canvas: HTMLCanvasElement,
  painter: Painter,
  hand: Hand,
  signal: AbortSignal,
): void {
  let held: { pointer: number; gesture: Gesture } | undefined;

  function end(how: "finish" | "cancel"): void {
    held?.gesture[how]();
    held = undefined;
  }

  function down(event: PointerEvent): void {
    // A second finger means a pinch, which is the browser's.
    if (held || !event.isPrimary) {
      end("cancel");
      return;
    }
    const at = painter.tileUnder(event);
    const erase = event.button === RIGHT_BUTTON;
    if ((event.button && !erase) || !inside(hand.maze.grid, at) || !hand.mayDraw()) return;
    canvas.setPointerCapture(event.pointerId);
    held = { pointer: event.pointerId, gesture: press(hand, at, erase) };
  }

  function move(event: PointerEvent): void {
    if (held?.pointer === event.pointerId) held.gesture.move(painter.tileUnder(event));
    else canvas.classList.toggle("maze-grab", endAt(hand.maze.grid, painter.tileUnder(event)) >= 0);
  }

  function up(event: PointerEvent): void {
    if (held?.pointer !== event.pointerId) return;
    move(event);
    end("finish");
  }

  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", () => end("cancel"), { signal });
  canvas.addEventListener("lostpointercapture", () => end("finish"), { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", () => end("cancel"));
}
