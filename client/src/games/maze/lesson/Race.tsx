import { effect } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, InlineRefusal } from "../../../shared/ui";
import { Zoom } from "../board/Board";
import { Painter } from "../board/painter";
import { followPointer } from "../board/pointer";
import { followWheel } from "../board/wheel";
import type { Editor } from "../editor";
import type { Size } from "../model/grid";
import type { Runner } from "../model/messages";
import type { Playback } from "../model/playback";
import type { Run } from "../model/run";
import { Speed } from "../panel/Controls";
import { Legend } from "../panel/Frontier";
import type { Lines } from "../panel/lines";
import { SharedTransport } from "../panel/SharedTransport";
import { t as common } from "../texts";
import { number, solverName } from "../words";
import { t } from "./texts";

/** In CSS pixels. */
const SPACING = { small: { gap: 8, caption: 32 }, large: { gap: 20, caption: 42 } };
const MIN_LANE = 150;

/** The number of columns that makes the tiles largest, and the size that a board then has. */
function arrange(lanes: number, grid: Size, box: Size) {
  const small = Math.min(box.width, box.height) < 3 * MIN_LANE;
  const { gap, caption } = SPACING[small ? "small" : "large"];
  const layouts = Array.from({ length: lanes }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(lanes / (index + 1))];
    const across = (box.width + gap) / columns - gap;
    const down = (box.height + gap) / rows - gap - caption;
    const exact = Math.min(across / grid.width, down / grid.height);
    const tile = exact * devicePixelRatio < 6 ? exact : Math.floor(exact);
    const width = Math.min(across, Math.max(MIN_LANE, tile * grid.width));
    return { small, columns, gap, caption, width, height: tile * grid.height };
  });
  return layouts.reduce((best, layout) => (layout.height > best.height ? layout : best));
}

export function linesOfRace({ finished, playing, position, total }: Playback): Lines {
  const step = common("stepOf", { step: number(position), total: number(total) });
  return [t(finished ? "raceOver" : playing ? "racing" : "racePaused"), step];
}

/** The lanes side by side, in place of the board. They pan and zoom together. */
export function Race({ editor }: { editor: Editor }) {
  const { maze, camera } = editor;
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => entry && setBox(entry.contentRect));
    if (ref.current) resizes.observe(ref.current);
    return () => resizes.disconnect();
  }, []);

  void maze.version;
  const lanes = maze.run?.lanes ?? [];
  const layout = box && lanes.length > 0 && arrange(lanes.length, maze.grid, box);
  const cheapest = Math.min(...lanes.map(({ run }) => run.answer?.length ?? Infinity));
  return (
    <div ref={ref} class="maze-race">
      {layout && (
        <ol
          class={layout.small ? "maze-small-lanes" : ""}
          style={{
            gap: `${layout.gap}px`,
            gridTemplateColumns: `repeat(${layout.columns}, ${layout.width}px)`,
            "--rows": `${layout.caption}px ${layout.height}px`,
          }}
        >
          {lanes.map(({ runner, run }, lane) => (
            <li key={`${run.id} ${lane}`}>
              <Caption {...{ editor, runner, run }} cheapest={maze.playback.finished && cheapest} />
              <LaneBoard editor={editor} run={run} />
            </li>
          ))}
        </ol>
      )}
      <div class="maze-wide">
        <Zoom camera={camera} />
      </div>
    </div>
  );
}

interface CaptionProps {
  editor: Editor;
  runner: Runner;
  run: Run;
  /** Known once all have finished. */
  cheapest: number | false;
}

function Caption({ editor, runner, run, cheapest }: CaptionProps) {
  void editor.maze.version;
  const length = run.answer?.length;
  const blind = editor.maze.costly.value && run.facts?.weighted === false;
  const isBest = typeof length === "number" && cheapest && number(length) === number(cheapest);
  return (
    <div class="maze-caption">
      <h2>
        <bdi>{"name" in runner ? runner.name : solverName(runner.algorithm)}</bdi>{" "}
        {"user" in runner && <bdi class="muted">{editor.room.nameOf(runner.user)}</bdi>}
        {blind && <span class="muted">{common("ignoresCosts")}</span>}
      </h2>
      <p>
        <span class="muted">{t("visitedCount", { tiles: number(run.shown) })}</span>
        {length !== undefined && (
          <strong class={isBest ? "maze-best" : ""}>
            {isBest && <Icon name="check" />}
            {length === null ? common("noPath") : common("cost", { cost: number(length) })}
          </strong>
        )}
      </p>
    </div>
  );
}

function LaneBoard({ editor: { maze, camera, tools }, run }: { editor: Editor; run: Run }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const { grid, blocks } = maze;
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const painter = new Painter(canvas, { grid, blocks, run }, camera);
    const input = new AbortController();
    followPointer(canvas, camera, tools, input.signal);
    followWheel(canvas, camera, input.signal);
    const stopWatching = effect(() => {
      void maze.version;
      painter.redraw();
    });
    return () => {
      input.abort();
      stopWatching();
      painter.stop();
    };
  }, [maze, camera, tools, grid, blocks, run]);
  return (
    <div class="maze-board">
      <canvas
        ref={ref}
        role="img"
        aria-label={common("board", { width: grid.width, height: grid.height })}
      />
    </div>
  );
}

export function RacePanel({ editor }: { editor: Editor }) {
  const { maze } = editor;
  const leads = maze.may("solve");
  return (
    <div class={leads ? "maze-panel maze-race-panel" : "maze-panel maze-race-panel maze-follows"}>
      <SharedTransport editor={editor} />
      <div class="maze-pair">
        {leads && <Speed editor={editor} />}
        <Button onClick={() => editor.open("entries")}>{t("entries")}</Button>
        {leads && <Button onClick={editor.endRun}>{t("endRace")}</Button>}
      </div>
      <InlineRefusal words={maze.complaint.value} />
      <div class="maze-wide">
        <Legend />
      </div>
    </div>
  );
}
