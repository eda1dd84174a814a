import { useComputed } from "@preact/signals";
import type { Editor } from "../editor";
import { AskButton, QuestionPanel } from "../lesson/Question";
import { RacePanel } from "../lesson/Race";
import { t } from "../texts";
import { Arrival } from "./Arrival";
import { About, CompareButton, SolveControls, SolverOptions } from "./Controls";
import { Frontier, Legend } from "./Frontier";
import { SharedTransport } from "./SharedTransport";

export function Panel({ editor }: { editor: Editor }) {
  const { maze, room } = editor;
  const { live, restricted, removed } = room.state.value;
  const hasRun = useComputed(() => maze.version >= 0 && !!maze.run).value;
  // A live maze loses its run with every edit, and the panel must not jump each time.
  const running = hasRun || live;
  const rights = maze.rights.value;
  if (!rights) return <div class="maze-panel" />;
  if (maze.racing.value) return <RacePanel editor={editor} />;
  const question = maze.poll.question.value;
  if (question) return <QuestionPanel editor={editor} question={question} />;

  const solving = maze.may("solve");
  const undecided = rights.role === "spectator" && !restricted && !removed.includes(room.me);
  return (
    <div class="maze-panel">
      {solving && <SolveControls editor={editor} />}
      {solving && (
        <div class="maze-wide maze-options">
          <SolverOptions editor={editor} />
        </div>
      )}
      {!solving && (
        <div class="maze-pair">
          {undecided ? <Arrival editor={editor} /> : <CompareButton editor={editor} />}
        </div>
      )}
      {running && (
        <SharedTransport editor={editor}>
          <AskButton editor={editor} narrow />
        </SharedTransport>
      )}
      {running && <AskButton editor={editor} />}
      {running && (
        <div class="maze-wide">
          <Legend />
        </div>
      )}
      {running && <Frontier maze={maze} />}
      {!running && solving && (
        <div class="maze-narrow">
          <About editor={editor} />
        </div>
      )}
      {!running && !solving && (
        <p class="muted maze-hint">
          {t(rights.role === "player" ? "playheadLocked" : "watchDetail")}
        </p>
      )}
    </div>
  );
}
