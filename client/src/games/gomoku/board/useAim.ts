// Choosing an intersection by mouse, finger or keyboard.
import { useRef, useState } from "preact/hooks";
import type { Point } from "../../../duel";
import { shieldTap } from "../../../shared/ui";
import { isSame } from "../position";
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
  /** Whether a finger must tap this point twice, because choosing it cannot be undone. */
  needsSecondTap(at: Point): boolean;
  onCursor(at: Point): void;
  onChoose(at: Point): void;
}

export function useAim({ size, home, needsSecondTap, onCursor, onChoose }: Options) {
  const [hover, setHover] = useState<Point | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);
  const [tapped, setTapped] = useState<Point | null>(null);
  // Not every browser says in a click what made it.
  const byFinger = useRef(false);

  function measure(event: MouseEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return { box, cell: box.width / extent(size, MARGIN).width };
  }

  function under(event: MouseEvent): Point {
    const { box, cell } = measure(event);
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
    onPointerDown(event: PointerEvent) {
      byFinger.current = event.pointerType === "touch";
    },
    onPointerMove(event: PointerEvent) {
      if (event.pointerType === "touch") return;
      const at = under(event);
      setHover((before) => (isSame(at, before) ? before : at));
    },
    onPointerLeave: () => setHover(null),
    onClick(event: MouseEvent) {
      const at = under(event);
      const previews = byFinger.current && needsSecondTap(at) && !isSame(at, tapped);
      setCursor(null);
      setTapped(previews ? at : null);
      if (previews) return onCursor(at);
      // No wider than the point, so that the next one can be played at once.
      shieldTap(event, measure(event).cell / 2);
      onChoose(at);
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape" && cursor) {
        // Or it would also close a dialog around the board.
        event.preventDefault();
        setCursor(null);
      }
      // Without a cursor the arrows are left to step through the moves.
      const arrow = cursor && ARROWS[event.key];
      const chooses = event.key === "Enter" || event.key === " ";
      if (!(arrow || chooses) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      // The first key only shows the cursor, so that nobody plays a point they have not seen.
      if (!cursor) moveCursor(home);
      else if (arrow) moveCursor(nearest(cursor[0] + arrow[0], cursor[1] + arrow[1], size));
      else if (!event.repeat) onChoose(cursor);
    },
    onKeyUp(event: KeyboardEvent) {
      if (event.key === "Tab") moveCursor(home);
    },
    onBlur: () => setCursor(null),
  };
  return { hover, cursor, tapped, forgetTap: () => setTapped(null), handlers };
}
