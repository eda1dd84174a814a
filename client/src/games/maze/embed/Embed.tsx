import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isRefusal } from "../../../shared/net/refusal";
import { t as shell } from "../../../shared/texts";
import { InlineRefusal, useTitle } from "../../../shared/ui";
import { Zoom } from "../board/Board";
import { Camera } from "../board/camera";
import { Painter } from "../board/painter";
import { t } from "../lesson/texts";
import { linesOfRun } from "../panel/lines";
import { Transport } from "../panel/Transport";
import { t as common } from "../texts";
import { titleOf } from "../words";
import { Search } from "./search";

/** One search to step through. Nothing that is done here reaches the maze. */
export function Embed({ code }: { code: string }) {
  const [found, setFound] = useState<Search | string | null>(null);
  const query = useMemo(() => new URLSearchParams(location.search), []);
  useLayoutEffect(() => {
    Search.fetch(code, query).then(setFound, (error) => {
      if (!isRefusal(error)) throw error;
      setFound(error.words);
    });
  }, [code, query]);
  if (found instanceof Search)
    return <Player code={code} search={found} revision={query.get("revision")} />;
  return <main class="loading">{found ? <InlineRefusal words={found} /> : shell("loading")}</main>;
}

function Player({
  code,
  search,
  revision,
}: {
  code: string;
  search: Search;
  revision: string | null;
}) {
  const { about, run, playback, costly, speed } = search;
  void search.changes.value;
  useTitle(titleOf(about));
  const [headline, detail] = linesOfRun(run, costly, playback.playing);
  return (
    <main class="maze-embed">
      <header>
        <div class="maze-status">
          <h1>{about.title ? <bdi>{about.title}</bdi> : headline}</h1>
          <p class="muted">{about.title && run.answer ? `${headline} · ${detail}` : detail}</p>
        </div>
        <a href={`/r/${code}`} target="_blank" rel="noopener">
          {t("openMaze")}
        </a>
      </header>
      {revision && Number(revision) !== about.revision && <p class="note">{t("mazeChanged")}</p>}
      <Picture search={search} />
      <Transport playback={playback} movable speed={speed} />
    </main>
  );
}

/** It leaves the wheel to the page around it. */
function Picture({ search }: { search: Search }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const camera = useMemo(() => new Camera(), []);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const painter = new Painter(ref.current, search, camera);
    const stopWatching = search.changes.subscribe(painter.redraw);
    return () => {
      stopWatching();
      painter.stop();
    };
  }, [search, camera]);
  const { width, height } = search.grid;
  return (
    <div class={camera.cramped.value ? "maze-board" : "maze-board maze-still"}>
      <canvas
        ref={ref}
        role="img"
        aria-label={common("board", { width, height })}
        onPointerMove={(move) => move.buttons && camera.pan([move.movementX, move.movementY])}
      />
      <Zoom camera={camera} />
    </div>
  );
}
