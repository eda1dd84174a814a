import type { Room } from "../../shared/room";
import { timeText, useCountdown } from "../clock/time";
import type { Duel } from "../state";
import { t } from "../texts";

/** Counts down to a forfeit. That ends when both have moved, which is when a draw can be offered. */
export function NoShow({ room }: { room: Room<Duel> }) {
  const { no_show_at, may, turn, players } = room.state.value;
  const awaited = no_show_at && turn && !may[turn].includes("draw") && players[turn];
  const left = Math.max((no_show_at ?? 0) - room.now(), 0);
  useCountdown(left, Boolean(awaited));
  if (!awaited) return null;
  const time = timeText(left + 999);
  return awaited === room.me ? (
    <p class="note duel-no-show">{t("moveSoon", { time })}</p>
  ) : (
    <p class="muted duel-no-show">{t("movesSoon", { name: room.nameOf(awaited), time })}</p>
  );
}
