import type { Hosted } from "../../duel";
import type { Kind } from "../../shared/kind";
import { Banner } from "./Banner";
import { Card, type Summary } from "./home/Card";
import { Start } from "./home/Start";
import { Page } from "./Page";
import { hear, reduce, type Tournament, type TournamentEvent } from "./state";
import { t } from "./texts";
import "./tournament.css";
import "./home/home.css";
import "./tables/tables.css";
import "./wall/wall.css";

export function tournamentOf(hosted: Hosted): Kind<Tournament, TournamentEvent, Summary> {
  return {
    name: "tournament",
    tagline: () => t("blurb"),
    lists: [{ name: "tournaments", title: () => t("listTitle") }],
    mine: () => t("mine"),
    read: (view) => view,
    reduce,
    hear,
    // Joining as a player says "I am back", which someone who missed a game must say themselves.
    playsAtOnce: ({ entrants }, me) => me in entrants && entrants[me] !== "away",
    Page: ({ room }) => <Page room={room} hosted={hosted} />,
    Banner,
    Start: () => <Start hosted={hosted} />,
    more: () => t("title"),
    Card,
  };
}
