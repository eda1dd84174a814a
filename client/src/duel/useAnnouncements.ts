import { useEffect } from "preact/hooks";
import type { Room } from "../shared/room";
import { announce } from "../shared/ui";
import { type DuelEvent, onEvents } from "./events";
import type { GameInfo } from "./info";
import type { Duel } from "./state";
import { t } from "./texts";
import { playerName } from "./words";

/** Tell screen readers what only the picture shows. The prompt and notes speak for themselves. */
export function useAnnouncements(room: Room<Duel>, info: GameInfo): void {
  useEffect(
    () =>
      onEvents(room, (event) => {
        const sentence = describe(event, room.state.peek(), info);
        if (sentence) announce(sentence);
      }),
    [room, info],
  );
}

function describe(event: DuelEvent, game: Duel, info: GameInfo): string | undefined {
  if (!("colour" in event)) return undefined;
  const colour = info.colourName(event.colour);
  switch (event.name) {
    case "moved":
      return t("saidMove", { colour, point: info.moveName(event.at, game) });
    case "seated":
      return t("saidSeated", { name: playerName(game, event.user), colour });
    case "unseated":
      return t("saidUnseated", { colour });
    default:
      return undefined;
  }
}
