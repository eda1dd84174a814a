import type { FunctionComponent } from "preact";
import type { Kind } from "../shared/kind";
import { applyDuelEvent, type DuelEvent } from "./events";
import { DuelChallenge } from "./home/Card";
import type { GameInfo } from "./info";
import { coloursOf, type Duel, type DuelSummary } from "./state";
import { t } from "./texts";

interface Parts<Game, Event, Card>
  extends Pick<
    Kind<Game, Event, Card>,
    "Page" | "Choices" | "Start" | "more" | "Card" | "ratings" | "Challenge" | "records"
  > {
  info: GameInfo;
  /** The names of its public lists on the wire. */
  lists: { games: string; challenges: string };
  /** For a game that has events of its own. */
  reduce?(game: Game, event: Event): Game;
  ChallengeCard?: FunctionComponent<{ card: Card }>;
}

/** A game for two, as the app needs it. */
export function duelKind<Game extends Duel, Card extends DuelSummary, Event = DuelEvent>({
  info,
  lists,
  reduce = (game, event) => applyDuelEvent(game, event as DuelEvent),
  ChallengeCard = ({ card }) => <DuelChallenge info={info} card={card} />,
  ...views
}: Parts<Game, Event, Card>): Kind<Game, Event, Card> {
  return {
    name: info.kind,
    tagline: info.tagline,
    lists: [
      { name: lists.challenges, title: () => t("challenges"), accept: true, Card: ChallengeCard },
      { name: lists.games, title: () => t("listTitle"), empty: () => t("listEmpty") },
    ],
    mine: () => t("myGames"),
    ratings: [{ rule: info.kind, title: info.title }],
    read: (view) => view,
    reduce,
    playsAtOnce: (game, me) => coloursOf(game, me).length > 0,
    parentOf: (game) => game.parent,
    ...views,
  };
}
