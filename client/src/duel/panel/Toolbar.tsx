import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Fields } from "../../shared/net/protocol";
import type { Room } from "../../shared/room";
import { InlineRefusal, useAction, useToggle } from "../../shared/ui";
import type { GameInfo } from "../info";
import { mutedIn } from "../sound/sounds";
import { coloursOf, type Duel, isFull, mayDo } from "../state";
import { t } from "../texts";
import { More } from "./More";
import { ConfirmedTool, Tool } from "./Tool";

const ICONS = {
  takeback: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  draw: "M5 9h14M5 15h14",
  abort: "M6 6l12 12M18 6L6 18",
  resign: "M5 21V4h14l-3 4.5 3 4.5H5",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  unmute: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  more: "M4 6h16M4 12h16M4 18h16",
};

const face = (tool: keyof typeof ICONS) => ({ icon: ICONS[tool], label: t(`${tool}Tool`) });

/** Makes a request, whose refusal is shown under the toolbar. */
export type Send = (type: string, fields?: Fields) => void;

export interface ToolbarProps {
  room: Room<Duel>;
  info: GameInfo;
  /** The game's own tools, for its players while it is under way. */
  tools?(send: Send): ComponentChildren;
  /** The game's own part of the More dialog. */
  more?: ComponentChildren;
}

/** A tool that does not apply just now is disabled, so that the others keep their places. */
export function Toolbar({ room, info, tools, more }: ToolbarProps) {
  const game = room.state.value;
  const dialog = useToggle();
  const { run, busy, refusal, clear } = useAction();
  useEffect(clear, [game.moves.length, game.result]);

  const send: Send = (type, fields) => busy || run(() => room.request(type, fields));
  const playing = coloursOf(game, room.me).length > 0 && !game.result;
  const muted = mutedIn(info);

  function toggleSound() {
    muted.value = !muted.value;
  }

  return (
    <>
      <div class="duel-toolbar">
        {playing && isFull(game) && (
          <>
            {tools?.(send)}
            <OfferTool room={room} what="draw" send={send} />
          </>
        )}
        {playing &&
          (mayDo(game, room.me, "abort") ? (
            <Tool {...face("abort")} onClick={() => send("abort")} />
          ) : (
            <ConfirmedTool
              {...face("resign")}
              question={t("resignTitle")}
              hint={t("resignHint")}
              onConfirm={() => send("resign")}
            />
          ))}
        <Tool {...face(muted.value ? "unmute" : "mute")} onClick={toggleSound} />
        <Tool {...face("more")} aria-haspopup="dialog" onClick={dialog.open} />
      </div>
      <InlineRefusal words={refusal} />
      {dialog.isOpen && (
        <More room={room} info={info} onClose={dialog.close}>
          {more}
        </More>
      )}
    </>
  );
}

interface OfferProps {
  room: Room<Duel>;
  what: "draw" | "takeback";
  send: Send;
}

export function OfferTool({ room, what, send }: OfferProps) {
  const game = room.state.value;
  const seq = room.seq.value;
  return (
    <Tool
      {...face(what)}
      disabled={!mayDo(game, room.me, what) || Boolean(game.offers[what])}
      onClick={() => send("offer", { what, seq })}
    />
  );
}
