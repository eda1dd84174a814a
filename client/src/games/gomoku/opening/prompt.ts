import { COMPUTER, duelText, isFull } from "../../../duel";
import type { Room } from "../../../shared/room";
import type { Expectation, Game } from "../game";
import { t } from "../texts";

/** A phone has one line for the prompt, and a long name must leave some of it. */
const NAME_LETTERS = 12;

/** What the opening expects now, and of whom. */
export function openingPrompt(room: Room<Game>): string | undefined {
  const game = room.state.value;
  const actor = game.turn && game.players[game.turn];
  if (!game.expects || !actor || !isFull(game)) return undefined;
  if (actor === room.me) return instruction(game.expects);
  const name = actor === COMPUTER ? duelText("computer") : shortened(room.nameOf(actor));
  return report(game.expects, name);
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
