// The one line that says whose turn it is, and what is expected of them.
import type { Room } from "../../shared/room";
import { texts } from "../../shared/texts";
import { COMPUTER, coloursOf, type Expectation, type Game, isFull } from "./game";
import { verdictText } from "./words";

const t = texts("gomoku");

/** A phone has one line for the prompt, and a long name must leave some of it. */
const NAME_LETTERS = 12;

export function promptText(room: Room<Game>): string {
  const game = room.state.value;
  const mine = coloursOf(game, room.me);
  if (game.result) return verdictText(game.result, mine);
  if (!game.turn) return ""; // the verdict is the very next event
  const actor = game.players[game.turn];
  if (!actor || !isFull(game)) {
    if (mine.length > 0) return t("waitingForOpponent");
    return t(game.players.black || game.players.white ? "seatIsFree" : "waitingForPlayers");
  }
  if (game.expects) {
    if (actor === room.me) return instruction(game.expects);
    const name = actor === COMPUTER ? t("computer") : shortened(room.nameOf(actor));
    return report(game.expects, name);
  }
  if (actor === COMPUTER) return t("thinking");
  return t(mine.length === 1 && actor === room.me ? "yourTurn" : `${game.turn}ToMove`);
}

function instruction(expects: Expectation): string {
  switch (expects.action) {
    case "place":
      return t(expects.area ? `${expects.stone}InArea` : `${expects.stone}ToPlace`);
    case "choose":
      return expects.count ? t("chooseKnowing", { count: expects.count }) : t("choose");
    case "declare":
      return t("declare");
    case "propose":
      return t("propose", { count: expects.count });
    case "keep":
      return t("keep");
  }
}

function report(expects: Expectation, name: string): string {
  switch (expects.action) {
    case "place":
      return t(`${expects.stone}BeingPlaced`, { name });
    case "choose":
      return t("isChoosing", { name });
    case "declare":
      return t("isDeclaring", { name });
    case "propose":
      return t("isProposing", { name, count: expects.count });
    case "keep":
      return t("isKeeping", { name });
  }
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join("")}…` : name;
}
