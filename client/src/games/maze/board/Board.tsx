import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InlineRefusal } from "../../../shared/ui";
import type { Editor } from "../editor";
import { t } from "../texts";
import { IconButton } from "../tools/IconButton";
import { Cursors } from "./Cursors";
import { type Camera, ZOOM_STEP } from "./camera";
import { followKeyboard } from "./keyboard";
import { Painter } from "./painter";
import { followPointer } from "./pointer";
import { followWheel } from "./wheel";

export function Board({ editor }: { editor: Editor }) {
  const { tools, maze, camera, room } = editor;
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const painter = new Painter(canvas, maze, camera);
    const input = new AbortController();
    followPointer(canvas, camera, tools, input.signal);
    followWheel(canvas, camera, input.signal);
    followKeyboard(canvas, painter, tools, input.signal);
    const stopWatching = effect(() => {
      void maze.version;
      void maze.unsent;
      void maze.poll.own.value;
      painter.redraw();
    });
    // A complaint goes with its reason.
    const stopClearing = tools.hindrance.subscribe(() => {
      maze.complaint.value = null;
    });
    return () => {
      stopClearing();
      input.abort();
      stopWatching();
      painter.stop();
    };
  }, [tools, maze, camera]);

  const { width, height } = room.state.value;
  const pans = tools.hindrance.value || tools.tool.value === "pan";
  return (
    <div class={pans ? "maze-board" : "maze-board maze-drawable"}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role makes screen readers pass the arrow keys on */}
      <canvas
        ref={ref}
        tabIndex={0}
        role="application"
        aria-label={`${t("board", { width, height })} ${t("keysBoard")}`}
      />
      {!maze.poll.isOpen && <Cursors maze={maze} me={room.me} />}
      <InlineRefusal words={maze.complaint.value} />
      <Zoom camera={camera} />
    </div>
  );
}

export function Zoom({ camera }: { camera: Camera }) {
  if (!camera.cramped.value) return null;
  const zoom = (factor: number) => () => camera.zoomBy(factor);
  return (
    <div class="maze-island maze-zoom">
      <IconButton icon="zoomOut" label={t("zoomOut")} shortcut="-" onClick={zoom(1 / ZOOM_STEP)} />
      <IconButton
        icon="showAll"
        label={t("showAll")}
        shortcut="0"
        onClick={() => camera.showAll()}
      />
      <IconButton icon="zoomIn" label={t("zoomIn")} shortcut="+" onClick={zoom(ZOOM_STEP)} />
    </div>
  );
}
