import { useEffect } from "preact/hooks";
import { language, texts } from "../texts";
import { announce } from "../ui";
import type { Maze } from "./maze";
import type { Run } from "./run";
import { isKnown } from "./solvers";

const t = texts("maze");

const number = (value: number): string =>
  value.toLocaleString(language.value.tag, { maximumFractionDigits: 2 });

function headlineOf({ answer }: Run): string {
  if (!answer) return t("searching");
  return answer.length === null ? t("noPath") : t("pathFound", { length: number(answer.length) });
}

const nameOf = (algorithm: string): string => (isKnown(algorithm) ? t(algorithm) : algorithm);

/** Always two lines, so that the board below it never moves. */
export function Status({ maze, drawing }: { maze: Maze; drawing: boolean }) {
  void maze.version;
  const { run } = maze;
  const headline = run ? headlineOf(run) : t(drawing ? "drawPrompt" : "watchPrompt");
  const detail = run
    ? t("visited", { solver: nameOf(run.algorithm), count: run.steps, tiles: number(run.steps) })
    : t(drawing ? "drawDetail" : "watchDetail");
  useEffect(() => {
    if (run) announce(headline);
  }, [run, headline]);

  return (
    <div class="maze-status">
      <h1>{headline}</h1>
      <p class="muted">{detail}</p>
    </div>
  );
}
