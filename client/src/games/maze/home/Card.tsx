import { useMemo } from "preact/hooks";
import { nameOf } from "../../../shared/net/names";
import { t as common } from "../../../shared/texts";
import { unpack } from "../model/grid";
import type { MazeCard } from "../model/messages";
import { titleOf } from "../words";
import { Preview } from "./Preview";

export function Card({ card, present }: { card: MazeCard; present: number }) {
  const grid = useMemo(() => unpack(card.preview), [card]);
  return (
    <span class="maze-card">
      <Preview grid={grid} />
      <span>
        <strong dir="auto">{titleOf(card)}</strong>
        <bdi>{nameOf(card.owner)}</bdi>
        {present > 0 && <span class="muted">{common("here", { count: present })}</span>}
      </span>
    </span>
  );
}
