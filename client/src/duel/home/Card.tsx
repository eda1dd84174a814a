import type { ComponentChildren } from "preact";
import { me } from "../../shared/net/names";
import { Name } from "../../shared/people";
import type { GameInfo } from "../info";
import { Piece } from "../Piece";
import { COLOURS, COMPUTER, type Colour, coloursOf, type DuelSummary, isFull } from "../state";
import { t } from "../texts";
import { dotted, playerName, termsText, verdictText } from "../words";

interface Props {
  info: GameInfo;
  card: DuelSummary;
}

/** A game in a list. The children are a picture of its board. */
export function DuelCard({
  info,
  card,
  present,
  children,
}: Props & { present: number; children: ComponentChildren }) {
  const { players, turn, result } = card;
  const mine = coloursOf(card, me());

  function situation() {
    if (result) return verdictText(info, result, mine);
    if (card.opponent === me() && !isFull(card))
      return <span class="tag">{t("challengesYou")}</span>;
    if (!turn || !isFull(card)) {
      return t(players.black || players.white ? "waitingForOpponent" : "waitingForPlayers");
    }
    if (mine.includes(turn)) return <span class="tag">{t("yourTurn")}</span>;
    return t("toMove", { colour: info.colourName(turn) });
  }

  return (
    <div class="duel-card">
      <div class="duel-thumbnail">{children}</div>
      <div>
        {COLOURS.map((colour) => (
          <Player key={colour} info={info} card={card} colour={colour} />
        ))}
        <p class="muted">{termsText(info, card)}</p>
        <p class="muted">
          {situation()}
          {present > 0 && ` · ${t("present", { count: present })}`}
        </p>
      </div>
    </div>
  );
}

/** Who waits, and all that someone should know before accepting. */
export function DuelChallenge({ info, card, note }: Props & { note?: string }) {
  return (
    <div class="duel-card duel-challenge">
      <Player info={info} card={card} colour={card.players.black ? "black" : "white"} />
      <p class="muted">{dotted(termsText(info, card), !card.clock && t("noClock"), note)}</p>
    </div>
  );
}

function Player({ info, card, colour }: Props & { colour: Colour }) {
  const user = card.players[colour];
  return (
    <p class="player">
      <Piece info={info} colour={colour} />
      {user && user !== COMPUTER ? (
        <Name user={user} />
      ) : (
        <bdi>{user ? playerName(card, user) : t("freeSeat")}</bdi>
      )}
    </p>
  );
}
