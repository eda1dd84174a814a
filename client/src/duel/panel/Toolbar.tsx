import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
  /** Its tools for everyone, once it is over. */
  afterwards?: ComponentChildren;
  /** The game's own part of the More dialog. */
  more?: ComponentChildren;
}

/** A tool that does not apply just now is disabled, so that the others keep their places. */
export function Toolbar({ room, info, tools, afterwards, more }: ToolbarProps) {
  const game = room.state.value;
  const dialog = useToggle();
  const { run, refusal, clear } = useAction({ fleeting: true });
  useEffect(clear, [game.moves.length, game.result]);

  // While the connection is down each tool's request waits its turn, and none is made twice.
  const waiting = useRef(new Set<string>());
  const send: Send = async (type, fields) => {
    const tool = `${type} ${fields?.what}`;
    if (waiting.current.has(tool)) return;
    waiting.current.add(tool);
    await run(() => room.request(type, fields));
    waiting.current.delete(tool);
  };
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
            <ConfirmedTool
              // A move can turn Abort into Resign, and must not turn an open question with it.
              key="abort"
              {...face("abort")}
              question={t("abortTitle")}
              hint={t("abortHint")}
              onConfirm={() => send("abort")}
            />
          ) : (
            <ConfirmedTool
              {...face("resign")}
              question={t("resignTitle")}
              hint={t("resignHint")}
              onConfirm={() => send("resign")}
            />
          ))}
        {game.result && afterwards}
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
  const disabled = !mayDo(game, room.me, what) || Boolean(game.offers[what]);
  const tool = { ...face(what), disabled };
  const offer = () => send("offer", { what, seq });
  // With nobody else to agree, the offer itself ends the game.
  if (what === "draw" && coloursOf(game, room.me).length === 2) {
    return (
      <ConfirmedTool {...tool} question={t("drawTitle")} hint={t("drawHint")} onConfirm={offer} />
    );
  }
  return <Tool {...tool} onClick={offer} />;
}
