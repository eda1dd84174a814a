// What a game for two is built from.
export { BoardRefusal } from "./BoardRefusal";
export { DAY, timeText, useCountdown } from "./clock/time";
export { DuelPage } from "./DuelPage";
export { onEvents } from "./events";
export { DuelCard, DuelChallenge } from "./home/Card";
export { StartButtons, startGame, Tile } from "./home/StartButtons";
export type { Hosted } from "./hosted";
export type { GameInfo } from "./info";
export { duelKind } from "./kind";
export { Piece } from "./Piece";
export { ConfirmedTool, Tool } from "./panel/Tool";
export { OfferTool, type Send } from "./panel/Toolbar";
export { Moves } from "./review/Moves";
export { type Steps, useSteps } from "./review/useSteps";
export * from "./state";
export { t as duelText } from "./texts";
export { useMove } from "./useMove";
export {
  computerName,
  controlText,
  dotted,
  outcomeText,
  playerName,
  scoreText,
  termsText,
  verdictText,
} from "./words";

import "./duel.css";
import "./status.css";
import "./home/home.css";
import "./panel/panel.css";
import "./review/review.css";
