import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Room, RoomLayout } from "../shared/room";
import { useTitle } from "../shared/ui";
import { useNoReload } from "../shared/upgrade";
import { NoShow } from "./clock/NoShow";
import { useFreshTime } from "./clock/useFreshTime";
import { useLowTimeWarning } from "./clock/useLowTimeWarning";
import { partClass } from "./info";
import { Panel, type PanelProps } from "./panel/Panel";
import { Players } from "./panel/Players";
import { promptText } from "./prompt";
import { useSounds } from "./sound/useSounds";
import { type Duel, isTurnOf } from "./state";
import { t } from "./texts";
import { useAnnouncements } from "./useAnnouncements";

interface Props extends PanelProps {
  /** The board, which fills a positioned box. */
  children: ComponentChildren;
  /** That box's width over its height. */
  aspect: number;
  /** Said instead of whose turn it is. */
  prompt?: string;
}

/** Everything around the board of a game for two. */
export function DuelPage({ children, aspect, prompt: given, ...panel }: Props) {
  const { room, info } = panel;
  const game = room.state.value;
  const isMyTurn = isTurnOf(game, room.me);
  const isAlone = Boolean(game.computer) && room.presence.value.count <= 1;
  const isUrgent = isMyTurn || Boolean(game.result);
  const prompt = given ?? promptText(room, info);
  const list = (listed: boolean) => room.request("set_private", { private: !listed });

  useTitle(isMyTurn ? t("yourTurnTitle") : prompt);
  useAnnouncements(room, info);
  useSounds(room, info);
  useLowTimeWarning(room, info);
  useFreshTime(room);
  useNoReload(room.role.value === "player" && !game.result);
  useRematchFollower(room);

  return (
    <RoomLayout
      room={room}
      aspect={aspect}
      chatNote={game.result ? undefined : t("chatNote")}
      visibility={{ listed: !game.private, onSwitch: game.owner === room.me ? list : undefined }}
      status={
        <div class="duel-status" data-alone={isAlone}>
          <h1 class="visually-hidden">{info.title()}</h1>
          <Players room={room} info={info} />
          <p class={partClass(info, "prompt")} role="status" data-urgent={isUrgent}>
            <span>
              {prompt}
              <NoShow room={room} />
            </span>
          </p>
        </div>
      }
      board={children}
    >
      <Panel {...panel} />
    </RoomLayout>
  );
}

/** Those who were here when the rematch began go along. Later readers stay with this game. */
function useRematchFollower(room: Room<Duel>): void {
  const { next } = room.state.value;
  const onArrival = useRef(next);
  useEffect(() => {
    if (next && !onArrival.current) room.moveOn(next);
  }, [room, next]);
}
