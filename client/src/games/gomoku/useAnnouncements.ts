import { useEffect } from "preact/hooks";
import type { Room } from "../../shared/room";
import { texts } from "../../shared/texts";
import { announce } from "../../shared/ui";
import { pointName } from "./board/geometry";
import { type GameEvent, onEvents } from "./events";
import type { Game } from "./game";
import type { Point } from "./position";
import { moveText, playerName } from "./words";

const t = texts("gomoku");

/** Tell screen readers what only the picture shows. The prompt and notes speak for themselves. */
export function useAnnouncements(room: Room<Game>): void {
  useEffect(
    () =>
      onEvents(room, (event) => {
        const sentences = [describe(event, room), "turn" in event && limits(room.state.peek())];
        for (const sentence of sentences) if (sentence) announce(sentence);
      }),
    [room],
  );
}

function describe(event: GameEvent, room: Room<Game>): string | undefined {
  const game = room.state.peek();
  switch (event.name) {
    case "moved":
      return t("saidMove", { colour: t(event.colour), point: moveText(event.at, game) });
    case "chose": {
      if (event.choice !== "black" && event.choice !== "white") return undefined;
      const name = playerName(game, game.players[event.choice] ?? "");
      return t("saidSeated", { name, colour: t(event.choice) });
    }
    case "declared":
      return t("saidDeclared", { count: event.count });
    case "took_back":
      return t("saidTookBack", { count: event.count });
    case "ended": {
      const [from, to] = [event.line[0], event.line.at(-1)];
      return from && to && t("saidLine", { from: pointName(from, game), to: pointName(to, game) });
    }
    case "seated":
      return t("saidSeated", { name: playerName(game, event.user), colour: t(event.colour) });
    case "unseated":
      return t("saidUnseated", { colour: t(event.colour) });
    default:
      return undefined;
  }
}

/** Where the next stone may and may not go. */
function limits(game: Game): string | false {
  const { expects, forbidden } = game;
  const named = (points: readonly Point[]) => points.map((at) => pointName(at, game)).join(", ");
  if (expects?.action === "keep") return t("saidProposed", { points: named(expects.candidates) });
  if (expects?.action === "place" && expects.area) {
    const { left, top, right, bottom, outside } = expects.area;
    const [from, to] = [pointName([left, bottom], game), pointName([right, top], game)];
    return t(outside ? "saidOutside" : "saidInside", { from, to });
  }
  return forbidden.length > 0 && t("saidForbidden", { points: named(forbidden) });
}
