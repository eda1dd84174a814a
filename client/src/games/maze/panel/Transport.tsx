import type { Editor } from "../editor";
import { WALL } from "../model/grid";
import { t } from "../texts";
import { IconButton } from "../tools/IconButton";
import { number } from "../words";

/** The shared playhead. Those who may not move it see only how far it is. */
export function Transport({ editor }: { editor: Editor }) {
  const { maze } = editor;
  void maze.version;
  const { playback, run } = maze;
  const total = run?.facts?.total ?? 0;
  const position = run ? playback.position : 0;
  const playing = !!run && playback.playing;
  const movable = maze.may("solve");
  const { playhead_locked, live } = editor.room.state.value;
  const holdsClass = playhead_locked && !live && movable && maze.may("draw");
  // Any edit ends a run, and a wall on the start is one that changes nothing.
  const endRun = () => maze.ask("paint", { cells: [maze.grid.start], tile: WALL });

  function play(): void {
    const speed = (position < total && run?.playhead.speed) || editor.speed.value;
    const again = position >= total && { step: 1 };
    playback.cue({ playing: true, speed: speed || maze.suitableSpeed.value, ...again });
  }

  return (
    <div class="maze-transport">
      {movable && (
        <>
          <IconButton
            icon="back"
            label={t("stepBack")}
            shortcut=","
            onClick={() => playback.goTo(playback.position - 1)}
          />
          <IconButton
            icon={playing ? "pause" : "play"}
            label={t(playing ? "pause" : "play")}
            onClick={playing ? () => playback.goTo(playback.position) : play}
          />
          <IconButton
            icon="forward"
            label={t("stepForward")}
            shortcut="."
            onClick={() => playback.goTo(playback.position + 1)}
          />
        </>
      )}
      <input
        type="range"
        aria-label={t("step")}
        aria-valuetext={t("stepOf", { step: number(position), total: number(total) })}
        min={1}
        max={Math.max(1, total)}
        value={position}
        disabled={!movable || (!total && !editor.room.state.value.live)}
        onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
      />
      {movable && (
        <IconButton icon="end" label={t("skip")} onClick={() => playback.goTo(Infinity)} />
      )}
      {holdsClass && <IconButton icon="stop" label={t("endRun")} onClick={endRun} />}
    </div>
  );
}
