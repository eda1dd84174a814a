import type { Kind } from "../../shared/kind";
import { texts } from "../../shared/texts";
import { apply, type GameEvent } from "./events";
import { coloursOf, type Game } from "./game";
import { Card, ChallengeCard, type Summary } from "./home/Card";
import { Start } from "./home/Start";
import { Page } from "./Page";

const t = texts("gomoku");

export const gomoku: Kind<Game, GameEvent, Summary> = {
  name: "gomoku",
  shelves: [
    { name: "challenges", title: () => t("challenges"), accept: true, Card: ChallengeCard },
    { name: "games", title: () => t("shelfTitle"), empty: () => t("shelfEmpty") },
  ],
  mine: () => t("myGames"),
  read: (view) => view,
  reduce: apply,
  playsAtOnce: (game, me) => coloursOf(game, me).length > 0,
  Page,
  Start,
  Card,
};
