import type { ComponentChildren } from "preact";
import type { Editor } from "../editor";
import { t } from "../texts";
import { IconButton } from "../tools/IconButton";
import { Transport } from "./Transport";

/** The room's playhead. */
export function SharedTransport(props: { editor: Editor; children?: ComponentChildren }) {
  const { maze, room, pace, endRun } = props.editor;
  void maze.version;
  const { playhead_locked, live } = room.state.value;
  const movable = maze.may("solve");
  const holdsClass = playhead_locked && !live && movable && maze.may("draw") && !maze.racing.value;
  return (
    <Transport playback={maze.playback} movable={movable} speed={pace.value} live={live}>
      {props.children}
      {holdsClass && <IconButton icon="stop" label={t("endRun")} onClick={endRun} />}
    </Transport>
  );
}
