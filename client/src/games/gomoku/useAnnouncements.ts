import { useEffect } from "preact/hooks";
import { duelText, onEvents, type Point, playerName } from "../../duel";
import type { Room } from "../../shared/room";
import { announce } from "../../shared/ui";
import { pointName } from "./board/geometry";
import type { GameEvent } from "./events";
import type { Game } from "./game";
import { t } from "./texts";

/** Tell screen readers of openings, takebacks, forbidden points and the winning line. */
export function useAnnouncements(room: Room<Game>): void {
  useEffect(
    () =>
      onEvents<GameEvent>(room, (event) => {
        const sentences = [
          describe(event, room.state.peek()),
          "turn" in event && limits(room.state.peek()),
        ];
        for (const sentence of sentences) if (sentence) announce(sentence);
      }),
    [room],
  );
}

function describe(event: GameEvent, game: Game): string | undefined {
  switch (event.name) {
    case "chose": {
      if (event.choice !== "black" && event.choice !== "white") return undefined;
      const name = playerName(game, game.players[event.choice] ?? "");
      return duelText("saidSeated", { name, colour: t(event.choice) });
    }
    case "declared":
      return t("saidDeclared", { count: event.count });
    case "took_back":
      return t("saidTookBack", { count: event.count });
    case "ended": {
      const [from, to] = [event.line[0], event.line.at(-1)];
      return from && to && t("saidLine", { from: pointName(from, game), to: pointName(to, game) });
    }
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
