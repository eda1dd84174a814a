import type { Kind } from "../kind";
import { texts } from "../texts";
import { Card } from "./Card";
import { choseToDraw } from "./memory";
import type { MazeCard, MazeEvent, MazeState } from "./messages";
import { Page } from "./Page";
import { Start } from "./Start";
import "./maze.css";

const t = texts("maze");

export const maze: Kind<MazeState, MazeEvent, MazeCard> = {
  name: "maze",
  shelf: { name: "mazes", title: () => t("shelfTitle"), empty: () => t("shelfEmpty") },
  read: (view) => view,
  // Edits and runs go to the page's `Maze`, which changes its tiles in place.
  reduce: (state, event) =>
    event.name === "configured" ? { ...state, listed: event.listed } : state,
  playsAtOnce: (state, me, { played }) => played || state.owner === me || choseToDraw(me),
  Page,
  Start,
  Card,
};
