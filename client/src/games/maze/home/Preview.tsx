import { useLayoutEffect, useRef } from "preact/hooks";
import { Painter } from "../board/painter";
import { Blocks } from "../model/blocks";
import type { Grid } from "../model/grid";

/** A small picture of a maze. */
export function Preview({ grid }: { grid: Grid }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const painter = new Painter(ref.current, { grid, blocks: new Blocks(grid) });
    return () => painter.stop();
  }, [grid]);
  return (
    <span class="maze-preview" aria-hidden="true">
      <canvas ref={ref} />
    </span>
  );
}
