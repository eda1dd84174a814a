import {
  type Colour,
  DuelCard,
  DuelChallenge,
  type DuelSummary,
  dotted,
  type Point,
} from "../../../duel";
import { Drawing } from "../board/Drawing";
import type { Terms } from "../game";
import { info } from "../info";
import { t } from "../texts";

const MARKS: Record<string, Colour> = { X: "black", O: "white" };

export interface Summary extends DuelSummary, Terms {
  rows: readonly string[];
  last: Point | null;
}

export function Picture({ card }: { card: Summary }) {
  const stones = card.rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      MARKS[mark] ? { at: [x, y] as const, colour: MARKS[mark] } : [],
    ),
  );
  return (
    <div class="gomoku-thumbnail gomoku-wood">
      <Drawing size={card} stones={stones} last={card.last} thumbnail />
    </div>
  );
}

export function Card({ card, present }: { card: Summary; present: number }) {
  return (
    <DuelCard info={info} card={card} present={present}>
      <Picture card={card} />
    </DuelCard>
  );
}

export function ChallengeCard({ card }: { card: Summary }) {
  const note = dotted(
    card.fouls === "lose" && t("loseFouls"),
    card.rows.some((row) => /[XO]/.test(row)) && t("fromPosition"),
  );
  return <DuelChallenge info={info} card={card} note={note} />;
}
