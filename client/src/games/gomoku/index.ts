import { duelKind } from "../../duel";
import { apply } from "./events";
import { Card, ChallengeCard } from "./home/Card";
import { Start } from "./home/Start";
import { info } from "./info";
import { Page } from "./Page";
import "./gomoku.css";
import "./board/board.css";
import "./home/home.css";
import "./opening/opening.css";
import "./records/records.css";

export const gomoku = duelKind({
  info,
  lists: { games: "games", challenges: "challenges" },
  reduce: apply,
  Page,
  Start,
  Card,
  ChallengeCard,
});
