import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../texts";
import type { Hand } from "./gestures";
import { followKeyboard } from "./keyboard";
import { Painter } from "./painter";
import { followPointer } from "./pointer";

const t = texts("maze");

export function Board({ hand, drawing }: { hand: Hand; drawing: boolean }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const painter = new Painter(canvas, hand.maze);
    const input = new AbortController();
    followPointer(canvas, painter, hand, input.signal);
    followKeyboard(canvas, painter, hand, input.signal);
    const stopWatching = effect(() => {
      void hand.maze.version;
      painter.redraw();
    });
    return () => {
      input.abort();
      stopWatching();
      painter.stop();
    };
  }, [hand]);

  const { width, height } = hand.maze.grid;
  return (
    <div class={drawing ? "maze-board maze-drawable" : "maze-board"}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role makes screen readers pass the arrow keys on */}
      <canvas
        ref={ref}
        tabIndex={0}
        role="application"
        aria-label={`${t("board", { width, height })} ${t("keys")}`}
      />
    </div>
  );
}
