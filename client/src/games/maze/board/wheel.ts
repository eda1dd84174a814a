import type { Camera } from "./camera";
import { positionOf } from "./pointer";

const PIXELS_A_LINE = 33;
/** How far a wheel turns to double the zoom. A pinch on a trackpad reports far smaller turns. */
const TO_DOUBLE = { wheel: 250, pinch: 70 };
const MAX_PINCH_TURN = 30;
const SAME_SCROLL_MS = 250;

/** A wheel or a trackpad's pinch zooms. Shift, or a scroll that has gone sideways, pans. */
export function followWheel(canvas: HTMLCanvasElement, camera: Camera, signal: AbortSignal): void {
  let pansUntil = 0;

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (!event.ctrlKey && (dx || event.shiftKey || event.timeStamp < pansUntil)) {
      pansUntil = event.timeStamp + SAME_SCROLL_MS;
      camera.pan([-dx, -dy]);
      return;
    }
    const pinched = event.ctrlKey && Math.abs(dy) < MAX_PINCH_TURN;
    camera.zoomBy(2 ** (-dy / TO_DOUBLE[pinched ? "pinch" : "wheel"]), positionOf(event, canvas));
  }

  canvas.addEventListener("wheel", wheel, { signal, passive: false });
}
