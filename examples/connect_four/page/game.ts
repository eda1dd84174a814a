import type { Colour, Duel, DuelSummary, GameInfo, Point } from "gridhall/duel";
import { catalogue } from "gridhall/shared/language/catalogue";

export const COLUMNS = [..."abcdefg"];
export const ROWS = 6;

export interface Game extends Duel {
  moves: Point[];
}

export interface Summary extends DuelSummary {
  first?: Colour;
  moves: Point[];
}

export const t = catalogue({
  title: "Connect Four",
  tagline: "Play Connect Four.",
  rules: "Take turns to drop a disc. Four in a row wins.",
  black: "Red",
  white: "Yellow",
  four: "four in a row",
  column: "Column {letter}",
  blitz: "Blitz",
  rapid: "Rapid",
});

export const info: GameInfo = {
  kind: "connect_four",
  title: () => t("title"),
  tagline: () => t("tagline"),
  rules: () => t("rules"),
  colourName: (colour) => t(colour),
  moveName: ([x, y]: Point) => `${COLUMNS[x]}${ROWS - y}`,
  reasons: () => ({ four: t("four") }),
};
