import { duelKind } from "../../duel";
import { apply } from "./events";
import { RULES } from "./game";
import { Card, ChallengeCard } from "./home/Card";
import { Choices } from "./home/Choices";
import { Options } from "./home/Options";
import { Start } from "./home/Start";
import { info } from "./info";
import { Page } from "./Page";
import { t } from "./texts";
import "./gomoku.css";
import "./analysis/analysis.css";
import "./analysis/graph.css";
import "./board/board.css";
import "./home/home.css";
import "./opening/opening.css";
import "./records/records.css";

export { hostedGomoku } from "./home/hosted";

export const gomoku = duelKind({
  info,
  lists: { games: "games", challenges: "challenges" },
  reduce: apply,
  Page,
  Choices,
  Start,
  more: () => t("moreGames"),
  Card,
  ChallengeCard,
  ratings: RULES.map((rule) => ({ rule, title: () => t(rule) })),
  Challenge: Options,
  records: "sgf",
});
