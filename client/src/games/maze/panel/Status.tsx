import { useEffect } from "preact/hooks";
import { announce } from "../../../shared/ui";
import type { Editor } from "../editor";
import { OPEN, WALL } from "../model/grid";
import type { Maze } from "../model/maze";
import type { Run } from "../model/run";
import { t } from "../texts";
import { number, progressWords, solverName } from "../words";

type Lines = [headline: string, detail: string];

function linesOfRun(maze: Maze, run: Run): Lines {
  const { answer, shown, facts } = run;
  if (!facts && run.progress) return [t("searching"), progressWords(run.progress)];
  const values = { solver: solverName(run.solver.algorithm), count: shown, tiles: number(shown) };
  const blind = maze.costly.value && facts?.weighted === false;
  const detail = t(blind ? "visitedBlind" : "visited", values);
  if (!answer) return [t(maze.playback.playing ? "searching" : "paused"), detail];
  if (answer.length === null) return [t("noPath"), detail];
  const [length, steps] = [number(answer.length), answer.path.length - 1];
  if (!maze.costly.value) return [t("pathFound", { length }), detail];
  return [t("costlyPathFound", { count: steps, steps: number(steps), cost: length }), detail];
}

function linesAtRest({ tools, room, maze }: Editor): Lines {
  const { pen, live, board_locked, owner } = room.state.value;
  if (live) return [t("searching"), t("live")];
  if (tools.hindrance.value) return [t("watchPrompt"), t("watchHint")];
  const [tool, ink] = [tools.tool.value, tools.ink.value];
  const brush = ink === WALL ? "wall" : ink === OPEN ? "erase" : "cost";
  const hint = t(`${tool === "brush" ? brush : tool}Hint`);
  const solvePrompt = tool === "brush" ? "drawPrompt" : "toolPrompt";
  const prompt = t(maze.may("solve") ? solvePrompt : "drawOnlyPrompt");
  if (pen === room.me) return [t("yourPen"), hint];
  if (pen) return [prompt, t("whyPen", { name: room.nameOf(pen) })];
  return [prompt, board_locked && owner === room.me ? t("lockedForOthers") : hint];
}

/** Each line keeps its height whatever it says, so that the board below never moves. */
export function Status({ editor }: { editor: Editor }) {
  const { maze, room } = editor;
  void maze.version;
  const { run } = maze;
  const { title, live } = room.state.value;
  const [headline, detail] = run ? linesOfRun(maze, run) : linesAtRest(editor);
  const news = run && (run.answer || !live) ? headline : null;
  useEffect(() => {
    if (news) announce(news);
  }, [news]);

  return (
    <div class="maze-status">
      {title && (
        <p class="maze-title">
          <bdi>{title}</bdi>
        </p>
      )}
      <h1>{headline}</h1>
      <p class="muted">{detail}</p>
    </div>
  );
}
