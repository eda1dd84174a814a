import type { Game } from "../../games/gomoku/game";
import type { Colour } from "../../games/gomoku/position";
import type { Room } from "../../shared/room";
import { isRunning, lowTime, tenthsText, timeLeft, timeText, useCountdown } from "./time";

export function Clock({ room, colour }: { room: Room<Game>; colour: Colour }) {
  const game = room.state.value;
  const left = timeLeft(game, colour, room.now());
  const running = isRunning(game, colour);
  useCountdown(left, running);
  return (
    <span class="gomoku-clock" role="timer" data-running={running} data-low={left < lowTime(game)}>
      {timeText(left)}
      <span class="tenths">{tenthsText(left)}</span>
    </span>
  );
}
