import type { Kind } from "../kind";
import { texts } from "../texts";
import { apply, coloursOf, type Game, type GameEvent } from "./game";
import { Card, type Summary } from "./home/Card";
import { Start } from "./home/Start";
import { Page } from "./Page";

const t = texts("gomoku");

export const gomoku: Kind<Game, GameEvent, Summary> = {
  name: "gomoku",
  shelf: { name: "games", title: () => t("shelfTitle"), empty: () => t("shelfEmpty") },
  read: (view) => view,
  reduce: apply,
  playsAtOnce: (game, me) => coloursOf(game, me).length > 0,
  Page,
  Start,
  Card,
};
