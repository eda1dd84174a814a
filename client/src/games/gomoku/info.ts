import { controlText, dotted, type GameInfo } from "../../duel";
import { pointName } from "./board/geometry";
import type { Terms } from "./game";
import type { History } from "./position";
import { t } from "./texts";

export const info: GameInfo = {
  kind: "gomoku",
  title: () => t("title"),
  tagline: () => t("tagline"),
  rules: ({ rule, fouls, opening }: Terms) =>
    [
      t(`${rule}Hint`),
      rule === "renju" ? t(`${fouls}FoulsHint`) : "",
      opening === "free" ? "" : t(`${opening}Hint`),
    ].join(" "),
  ratedAs: ({ rule }: Terms) => rule,
  colourName: (colour) => t(colour),
  moveName: (at, size: History) => (at ? pointName(at, size) : t("passed")),
  reasons: () => ({
    five: t("five"),
    foul: t("foul"),
    no_legal_point: t("noLegalPoint"),
    passes: t("twoPasses"),
  }),
  terms: ({ rule, opening, clock, width, height }: Terms) =>
    dotted(
      t(rule),
      opening !== "free" && t(opening),
      clock && controlText(clock),
      rule !== "renju" && `${width}×${height}`,
    ),
};
