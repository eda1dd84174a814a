import { start } from "gridhall/app/start";
import { duelKind } from "gridhall/duel";
import { info } from "./game";
import { Card, Start } from "./home";
import { Page } from "./Page";
import "./style.css";

const lists = { games: "connect_four_games", challenges: "connect_four_challenges" };

await start([duelKind({ info, lists, Page, Start, Card })]);
