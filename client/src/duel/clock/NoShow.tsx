import type { Room } from "../../shared/room";
import type { Duel } from "../state";
import { t } from "../texts";
import { timeText, useCountdown } from "./time";

/** Counts down to a forfeit. That ends when both have moved, which is when a draw can be offered. */
export function NoShow({ room }: { room: Room<Duel> }) {
  const { no_show_at, may, turn } = room.state.value;
  const isAwaited = Boolean(no_show_at && turn && !may[turn].includes("draw"));
  const left = Math.max((no_show_at ?? 0) - room.now(), 0);
  useCountdown(left, isAwaited);
  if (!isAwaited) return null;
  return (
    <small role="timer" aria-live="off">
      {` · ${t("forfeitIn", { time: timeText(left + 999) })}`}
    </small>
  );
}
