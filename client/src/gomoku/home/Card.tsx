import { nameOf } from "../../net/names";
import { texts } from "../../texts";
import { Drawing } from "../board/Drawing";
import { type ByColour, COLOURS, type Colour, type Point, type Rule, type Verdict } from "../game";
import { StoneIcon } from "../StoneIcon";
import { termsText, verdictText } from "../words";

const t = texts("gomoku");
const MARKS: Record<string, Colour> = { X: "black", O: "white" };

export interface Summary {
  rule: Rule;
  players: ByColour<string | null>;
  rows: readonly string[];
  last: Point | null;
  turn: Colour | null;
  result: Verdict | null;
}

export function Card({ card, present }: { card: Summary; present: number }) {
  const { rule, players, rows, last } = card;
  return (
    <div class="gomoku-card">
      <Thumbnail rows={rows} last={last} />
      <div>
        {COLOURS.map((colour) => (
          <p key={colour} class="player">
            <StoneIcon colour={colour} />
            <bdi>{players[colour] ? nameOf(players[colour]) : t("freeSeat")}</bdi>
          </p>
        ))}
        <p class="muted">{termsText({ rule, ...sizeOf(rows) })}</p>
        <p class="muted">
          {situation(card)}
          {present > 0 && ` · ${t("present", { count: present })}`}
        </p>
      </div>
    </div>
  );
}

export function Thumbnail({ rows, last }: Pick<Summary, "rows" | "last">) {
  const stones = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      MARKS[mark] ? { at: [x, y] as const, colour: MARKS[mark] } : [],
    ),
  );
  return (
    <div class="gomoku-thumbnail gomoku-wood">
      <Drawing size={sizeOf(rows)} stones={stones} last={last} thumbnail />
    </div>
  );
}

function sizeOf(rows: readonly string[]) {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

function situation({ result, players, turn }: Summary): string {
  if (result) return verdictText(result);
  return players.black && players.white && turn ? t(`${turn}ToMove`) : t("waitingForPlayers");
}
