import type { ComponentChildren } from "preact";
import type { Playback } from "../model/playback";
import { t } from "../texts";
import { IconButton } from "../tools/IconButton";
import { number } from "../words";

interface Props {
  playback: Playback;
  /** Those who may not move the playhead see only how far it is. */
  movable: boolean;
  /** Steps a second, for a run that is played again. */
  speed: number;
  /** Keeps the slider enabled between a live maze's runs. */
  live?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Transport({ playback, movable, speed, live, children }: Props) {
  const { run, total, position, playing } = playback;

  function play(): void {
    const again = position >= total && { step: 1 };
    playback.cue({ playing: true, speed: (!again && run?.playhead.speed) || speed, ...again });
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
        disabled={!movable || (!total && !live)}
        onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
      />
      {movable && (
        <IconButton icon="end" label={t("skip")} onClick={() => playback.goTo(Infinity)} />
      )}
      {children}
    </div>
  );
}
