import { dotted } from "../../../duel";
import type { Heading } from "../state";
import { t } from "../texts";
import { stageText, titleOf } from "../words";

export interface Summary extends Heading {
  players: number;
  round: number;
}

export function Card({ card }: { card: Summary }) {
  return (
    <div class="tournament-card">
      <bdi>{titleOf(card)}</bdi>
      <p class="muted">{dotted(t(card.system), t("entrants", { count: card.players }))}</p>
      <p class="muted">{stageText(card, card.round)}</p>
    </div>
  );
}
