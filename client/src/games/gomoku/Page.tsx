import { useEffect, useRef } from "preact/hooks";
import { useLowTimeWarning } from "../../duel/clock/useLowTimeWarning";
import { Players } from "../../duel/panel/Players";
import { useSteps } from "../../duel/review/useSteps";
import { type Room, RoomLayout } from "../../shared/room";
import { texts } from "../../shared/texts";
import { useTitle } from "../../shared/ui";
import { GameBoard } from "./board/GameBoard";
import { aspect } from "./board/geometry";
import { type Game, isTurnOf } from "./game";
import { useDraft } from "./opening/useDraft";
import { Panel } from "./panel/Panel";
import { promptText } from "./prompt";
import { useSounds } from "./sound/useSounds";
import { useAnnouncements } from "./useAnnouncements";
import "./shared.css";
import "./status.css";

const t = texts("gomoku");

export function Page({ room }: { room: Room<Game> }) {
  const game = room.state.value;
  const steps = useSteps(game);
  const draft = useDraft(game);
  const isMyTurn = isTurnOf(game, room.me);
  const isAlone = Boolean(game.computer) && room.presence.value.count <= 1;
  const prompt = promptText(room);

  useTitle(isMyTurn ? t("yourTurnTitle") : prompt);
  useAnnouncements(room);
  useSounds(room);
  useLowTimeWarning(room);
  useRematchFollower(room);

  return (
    <RoomLayout
      room={room}
      aspect={aspect(game)}
      chatNote={game.result ? undefined : t("chatNote")}
      status={
        <div class="gomoku-status" data-alone={isAlone}>
          <h1 class="visually-hidden">{t("title")}</h1>
          <Players room={room} />
          <p class="gomoku-prompt" role="status" data-urgent={isMyTurn || Boolean(game.result)}>
            {prompt}
          </p>
        </div>
      }
      board={<GameBoard room={room} steps={steps} draft={draft} />}
    >
      <Panel room={room} steps={steps} draft={draft} />
    </RoomLayout>
  );
}

/** Those who were here when the rematch began go along. Later readers stay with this game. */
function useRematchFollower(room: Room<Game>): void {
  const { next } = room.state.value;
  const onArrival = useRef(next);
  useEffect(() => {
    if (next && !onArrival.current) room.moveOn(next);
  }, [room, next]);
}
