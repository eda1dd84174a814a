import type { Kind } from "../../shared/kind";
import { Embed } from "./embed/Embed";
import { Card } from "./home/Card";
import { Choices } from "./home/Choices";
import { Start } from "./home/Start";
import { choseToDraw } from "./model/memory";
import type { MazeCard, MazeEvent, MazeState } from "./model/messages";
import { reduce } from "./model/reduce";
import { Page } from "./Page";
import { t } from "./texts";
import "./board/board.css";
import "./classroom/classroom.css";
import "./embed/embed.css";
import "./home/home.css";
import "./panel/panel.css";
import "./dialogs/sheets.css";
import "./tools/tools.css";
import "./lesson/lesson.css";

export const maze: Kind<MazeState, MazeEvent, MazeCard> = {
  name: "maze",
  tagline: () => t("tagline"),
  lists: [{ name: "mazes", title: () => t("listTitle"), empty: () => t("listEmpty") }],
  mine: () => t("myMazes"),
  read: (view) => view,
  reduce,
  understands: ["placed"],
  // A restricted maze leaves nothing to choose: the server makes a player of whoever may be one.
  playsAtOnce: ({ owner, pen, restricted }, me, { played, hasKey }) =>
    played || hasKey || restricted || owner === me || pen === me || choseToDraw(me),
  Page,
  Embed,
  Choices,
  Start,
  more: () => t("moreMazes"),
  Card,
};
