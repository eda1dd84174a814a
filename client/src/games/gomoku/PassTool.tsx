import { ConfirmedTool, isTurnOf, mayDo, type Send } from "../../duel";
import type { Room } from "../../shared/room";
import type { Game } from "./game";
import { t } from "./texts";

export function PassTool({ room, send }: { room: Room<Game>; send: Send }) {
  const game = room.state.value;
  const seq = room.seq.value;
  return (
    <ConfirmedTool
      icon="M4 12h13M12 6l6 6-6 6M21 6v12"
      label={t("passTool")}
      question={t("passTitle")}
      hint={t("passHint")}
      disabled={!isTurnOf(game, room.me) || !mayDo(game, room.me, "pass")}
      onConfirm={() => send("pass", { seq })}
    />
  );
}
