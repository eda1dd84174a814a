import { useEffect, useRef } from "preact/hooks";
import type { Room } from "../../shared/room";
import { announce } from "../../shared/ui";
import type { GameInfo } from "../info";
import { playSound } from "../sound/sounds";
import { coloursOf, type Duel } from "../state";
import { t } from "../texts";
import { isRunning, lowTime, timeLeft } from "./time";

/** An increment can lift a clock over the mark on every move, and the warning must not nag. */
const QUIET_MS = 20_000;

/** Warn a player as their own clock falls below the mark. */
export function useLowTimeWarning(room: Room<Duel>, info: GameInfo): void {
  const game = room.state.value;
  const warnedAt = useRef(-Infinity);
  useEffect(() => {
    const colour = coloursOf(game, room.me).find((mine) => isRunning(game, mine));
    if (!colour) return;
    const wait = timeLeft(game, colour, room.now()) - lowTime(game);
    if (wait < 0 && warnedAt.current > 0) return;
    const timer = setTimeout(() => {
      if (room.now() - warnedAt.current < QUIET_MS) return;
      warnedAt.current = room.now();
      playSound(info, "lowTime");
      announce(t("saidLowTime", { count: Math.round(timeLeft(game, colour, room.now()) / 1000) }));
    }, wait);
    return () => clearTimeout(timer);
  }, [room, info, game]);
}
