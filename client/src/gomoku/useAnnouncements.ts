import { useEffect } from "preact/hooks";
import type { Room } from "../room";
import { texts } from "../texts";
import { announce } from "../ui";
import { pointName } from "./board/geometry";
import type { Game, GameEvent } from "./game";

const t = texts("gomoku");

/** Tell screen readers what only the picture shows. The prompt and notes speak for themselves. */
export function useAnnouncements(room: Room<Game>): void {
  useEffect(
    () =>
      room.listen((message) => {
        const sentence =
          message.type === "event" && describe(message as unknown as GameEvent, room);
        if (sentence) announce(sentence);
      }),
    [room],
  );
}

function describe(event: GameEvent, room: Room<Game>): string | undefined {
  const game = room.state.peek();
  switch (event.name) {
    case "moved":
      return t("saidMove", { colour: t(event.colour), point: pointName(event.at, game) });
    case "ended": {
      const [from, to] = [event.line[0], event.line.at(-1)];
      return from && to && t("saidLine", { from: pointName(from, game), to: pointName(to, game) });
    }
    case "seated":
      return t("saidSeated", { name: room.nameOf(event.user), colour: t(event.colour) });
    case "unseated":
      return t("saidUnseated", { colour: t(event.colour) });
    default:
      return undefined;
  }
}
