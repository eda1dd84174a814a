import { type Verdict, verdictText } from "../../../duel";
import { info } from "../info";
import { type Findings, type Line, winAt } from "./findings";
import { estimateText, markAt, provenText, sentenceOf } from "./marks";
import { t } from "./texts";
import type { Variation } from "./useVariation";

interface Props {
  game: Line;
  findings: Findings;
  /** How many of the game's own moves are on the board. */
  ply: number;
  /** If any of its moves are on the board too. */
  variation: Variation | null;
  verdict?: Verdict | null;
}

/** What is known of the position shown, in words. */
export function Comment({ game, findings, ply, variation, verdict }: Props) {
  const win = variation ? variation.win : winAt(findings, ply);
  const chance = findings.chances[ply];

  function onMove(): string | undefined {
    if (variation) return win ? t("bestLine", { number: ply + 1 }) : t("ownMoves");
    const mark = markAt(ply, game, findings);
    return mark && sentenceOf(mark.kind, mark.win, game);
  }

  function onPosition(): string | undefined {
    if (win) return provenText(win, game);
    if (verdict) return verdictText(info, verdict);
    return variation || chance == null ? undefined : estimateText(chance);
  }

  return (
    <div class="comment" role="status">
      <p>{onMove()}</p>
      <p class={win ? "proven" : "muted"}>{onPosition()}</p>
    </div>
  );
}
