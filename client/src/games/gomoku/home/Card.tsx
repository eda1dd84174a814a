import { me } from "../../../shared/net/names";
import { texts } from "../../../shared/texts";
import { Drawing } from "../board/Drawing";
import type { Terms, Verdict } from "../game";
import { type ByColour, COLOURS, type Colour, type Point } from "../position";
import { StoneIcon } from "../StoneIcon";
import { playerName, termsText, verdictText } from "../words";

const t = texts("gomoku");
const MARKS: Record<string, Colour> = { X: "black", O: "white" };

export interface Summary extends Terms {
  players: ByColour<string | null>;
  rows: readonly string[];
  last: Point | null;
  turn: Colour | null;
  result: Verdict | null;
}

export function Card({ card, present }: { card: Summary; present: number }) {
  const { players, rows, last, turn, result } = card;
  const stones = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      MARKS[mark] ? { at: [x, y] as const, colour: MARKS[mark] } : [],
    ),
  );
  const mine = COLOURS.filter((colour) => players[colour] === me());
  const toAct = players.black && players.white ? turn : null;

  function situation() {
    if (result) return verdictText(result, mine);
    if (!toAct)
      return t(players.black || players.white ? "waitingForOpponent" : "waitingForPlayers");
    return mine.includes(toAct) ? <span class="tag">{t("yourTurn")}</span> : t(`${toAct}ToMove`);
  }

  return (
    <div class="gomoku-card">
      <div class="gomoku-thumbnail gomoku-wood">
        <Drawing size={card} stones={stones} last={last} thumbnail />
      </div>
      <div>
        {COLOURS.map((colour) => (
          <Player key={colour} card={card} colour={colour} />
        ))}
        <p class="muted">{termsText(card)}</p>
        <p class="muted">
          {situation()}
          {present > 0 && ` · ${t("present", { count: present })}`}
        </p>
      </div>
    </div>
  );
}

/** Who waits, and all that someone should know before accepting. */
export function ChallengeCard({ card }: { card: Summary }) {
  const colour = card.players.black ? "black" : "white";
  const notes = [
    termsText(card),
    !card.clock && t("noClock"),
    card.fouls === "lose" && t("loseFouls"),
    card.rows.some((row) => /[XO]/.test(row)) && t("fromPosition"),
  ];
  return (
    <div class="gomoku-card gomoku-challenge">
      <Player card={card} colour={colour} />
      <p class="muted">{notes.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

function Player({ card, colour }: { card: Summary; colour: Colour }) {
  const user = card.players[colour];
  return (
    <p class="player">
      <StoneIcon colour={colour} />
      <bdi>{user ? playerName(card, user) : t("freeSeat")}</bdi>
    </p>
  );
}
