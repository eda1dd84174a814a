import { useSignal, useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { brief } from "../board/paint-labels";
import { pointOf } from "../model/grid";
import type { Maze } from "../model/maze";
import { throttled } from "../model/throttle";
import { t } from "../texts";
import { number } from "../words";

const LISTED = 15;
/** Nobody reads faster, and laying the list out on every frame would slow the board. */
const REFRESH_MS = 100;

/** The solver's queue or stack, with the tile that it takes next in front. */
export function Frontier({ maze }: { maze: Maze }) {
  const version = useSignal(0);
  const refresh = useMemo(
    () =>
      throttled(REFRESH_MS, (latest: number) => {
        version.value = latest;
      }),
    [version],
  );
  useSignalEffect(() => refresh(maze.version));
  void version.value;

  const { run, grid } = maze;
  if (!run?.facts) return null;
  if (!run.labelled) return <p class="muted maze-hint">{t("noFrontier")}</p>;
  const name = t(run.facts.frontier);
  return (
    <section class="maze-frontier" aria-label={name}>
      <h2>
        {name} <span class="muted">{number(run.frontier.size)}</span>
      </h2>
      <ol>
        {run.nextUp(LISTED).map((tile, place) => (
          <li key={place}>
            ({pointOf(grid, tile).join(",")})
            {run.numbered && <small>{` ${run.measure}=${brief(run.measureOf(tile) ?? 0)}`}</small>}
          </li>
        ))}
        {run.frontier.size > LISTED && <li class="maze-rest">…</li>}
      </ol>
    </section>
  );
}

export function Legend() {
  return (
    <ul class="maze-legend">
      {(["visited", "frontier", "path"] as const).map((mark) => (
        <li key={mark} class={`maze-legend-${mark}`}>
          {t(`${mark}Legend`)}
        </li>
      ))}
    </ul>
  );
}
