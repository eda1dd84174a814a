import { nameOf } from "../net/names";
import { texts } from "../texts";
import { unpack } from "./grid";
import type { MazeCard } from "./messages";
import { Preview } from "./Preview";

const t = texts("maze");
const common = texts("common");

export function Card({ card, present }: { card: MazeCard; present: number }) {
  return (
    <span class="maze-card">
      <Preview grid={unpack(card.preview)} />
      <span>
        <strong>{t("title", { width: card.width, height: card.height })}</strong>
        <bdi>{nameOf(card.owner)}</bdi>
        {present > 0 && <span class="muted">{common("here", { count: present })}</span>}
      </span>
    </span>
  );
}
