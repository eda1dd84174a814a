import { useEffect } from "preact/hooks";
import { announce } from "../../../shared/ui";
import type { Editor } from "../editor";
import { linesOfQuestion } from "../lesson/Question";
import { linesOfRace } from "../lesson/Race";
import { OPEN, WALL } from "../model/grid";
import { t } from "../texts";
import { type Lines, linesOfRun } from "./lines";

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

function linesOf(editor: Editor): Lines {
  const { run, poll, playback, costly } = editor.maze;
  if (!run) return linesAtRest(editor);
  if (run.lanes.length) return linesOfRace(playback);
  return linesOfQuestion(poll, run) ?? linesOfRun(run, costly.value, playback.playing);
}

/** Each line keeps its height whatever it says, so that the board below never moves. */
export function Status({ editor }: { editor: Editor }) {
  const { maze, room } = editor;
  void maze.version;
  const { run } = maze;
  const { title, live } = room.state.value;
  const [headline, detail] = linesOf(editor);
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
