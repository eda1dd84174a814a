// Choosing an intersection by mouse, finger or keyboard.
import { useState } from "preact/hooks";
import type { Point } from "../game";
import { extent, MARGIN, nearest, type Size } from "./geometry";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Options {
  size: Size;
  /** Where the keyboard's cursor first appears. */
  home: Point;
  onCursor(at: Point): void;
  onChoose(at: Point): void;
}

export function useAim({ size, home, onCursor, onChoose }: Options) {
  const [hover, setHover] = useState<Point | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);

  function under(event: MouseEvent): Point {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const cell = box.width / extent(size, MARGIN).width;
    const x = (event.clientX - box.left) / cell - MARGIN;
    const y = (event.clientY - box.top) / cell - MARGIN;
    return nearest(x, y, size);
  }

  function moveCursor(at: Point): void {
    setHover(null);
    setCursor(at);
    onCursor(at);
  }

  const handlers = {
    onPointerMove(event: PointerEvent) {
      if (event.pointerType === "touch") return;
      const at = under(event);
      setHover((before) => (before?.[0] === at[0] && before[1] === at[1] ? before : at));
    },
    onPointerLeave: () => setHover(null),
    onClick(event: MouseEvent) {
      setCursor(null);
      onChoose(under(event));
    },
    onKeyDown(event: KeyboardEvent) {
      const arrow = ARROWS[event.key];
      const chooses = event.key === "Enter" || event.key === " ";
      if (!(arrow || chooses) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      // The first key only shows the cursor, so that nobody plays a point they have not seen.
      if (!cursor) moveCursor(home);
      else if (arrow) moveCursor(nearest(cursor[0] + arrow[0], cursor[1] + arrow[1], size));
      else if (!event.repeat) onChoose(cursor);
    },
    onBlur: () => setCursor(null),
  };
  return { hover, cursor, handlers };
}
