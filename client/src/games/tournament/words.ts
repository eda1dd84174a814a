import { scoreText } from "../../duel";
import type { Heading, Score } from "./state";
import { t } from "./texts";

export function titleOf({ title }: Heading): string {
  return title || t("title");
}

/** `round` is how many have begun. */
export function stageText({ status, total_rounds }: Heading, round: number): string {
  return status === "playing" ? t("roundOf", { round, rounds: total_rounds ?? round }) : t(status);
}

export function resultText([first, second]: Score): string {
  return `${scoreText(first)}–${scoreText(second)}`;
}
