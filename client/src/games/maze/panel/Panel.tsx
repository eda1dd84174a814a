import { useComputed } from "@preact/signals";
import { texts } from "../../../shared/texts";
import type { Desk } from "../desk";
import { About, CompareButton, SolveControls, SolverOptions } from "./Controls";
import { Doorway } from "./Doorway";
import { Frontier, Legend } from "./Frontier";
import { Transport } from "./Transport";

const t = texts("maze");

export function Panel({ desk }: { desk: Desk }) {
  const { maze, room } = desk;
  const { live, restricted, removed } = room.state.value;
  const hasRun = useComputed(() => maze.version >= 0 && !!maze.run).value;
  // A live maze loses its run with every edit, and the panel must not jump each time.
  const running = hasRun || live;
  const rights = maze.rights.value;
  if (!rights) return <div class="maze-panel" />;

  const solving = maze.may("solve");
  const undecided = rights.role === "spectator" && !restricted && !removed.includes(room.me);
  return (
    <div class="maze-panel">
      {solving && <SolveControls desk={desk} />}
      {solving && (
        <div class="maze-wide maze-options">
          <SolverOptions desk={desk} />
        </div>
      )}
      {!solving && (
        <div class="maze-pair">
          {undecided ? <Doorway desk={desk} /> : <CompareButton desk={desk} />}
        </div>
      )}
      {running && <Transport desk={desk} />}
      {running && (
        <div class="maze-wide">
          <Legend />
        </div>
      )}
      {running && <Frontier maze={maze} />}
      {!running && solving && (
        <div class="maze-narrow">
          <About desk={desk} />
        </div>
      )}
      {!running && !solving && (
        <p class="muted maze-aside">
          {t(rights.role === "player" ? "playheadLocked" : "watchDetail")}
        </p>
      )}
    </div>
  );
}
