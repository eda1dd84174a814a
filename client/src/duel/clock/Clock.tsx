import type { Room } from "../../shared/room";
import type { Colour, Duel } from "../state";
import { isRunning, lowTime, tenthsText, timeLeft, timeText, useCountdown } from "./time";

export function Clock({ room, colour }: { room: Room<Duel>; colour: Colour }) {
  const game = room.state.value;
  const left = timeLeft(game, colour, room.now());
  const running = isRunning(game, colour);
  useCountdown(left, running);
  return (
    <span class="duel-clock" role="timer" data-running={running} data-low={left < lowTime(game)}>
      {timeText(left)}
      <span class="tenths">{tenthsText(left)}</span>
    </span>
  );
}
