import type { Kind } from "../../shared/kind";
import { texts } from "../../shared/texts";
import { Card } from "./home/Card";
import { Start } from "./home/Start";
import { choseToDraw } from "./model/memory";
import type { MazeCard, MazeEvent, MazeState } from "./model/messages";
import { reduce } from "./model/reduce";
import { Page } from "./Page";
import "./board/board.css";
import "./home/home.css";
import "./panel/panel.css";
import "./sheets/sheets.css";
import "./tools/tools.css";

const t = texts("maze");

export const maze: Kind<MazeState, MazeEvent, MazeCard> = {
  name: "maze",
  shelves: [{ name: "mazes", title: () => t("shelfTitle"), empty: () => t("shelfEmpty") }],
  mine: () => t("myMazes"),
  read: (view) => view,
  reduce,
  // A restricted maze leaves nothing to choose: the server makes a player of whoever may be one.
  playsAtOnce: ({ owner, pen, restricted }, me, { played, hasKey }) =>
    played || hasKey || restricted || owner === me || pen === me || choseToDraw(me),
  Page,
  Start,
  Card,
};
