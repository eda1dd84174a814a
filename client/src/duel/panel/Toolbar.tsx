import { useEffect } from "preact/hooks";
import { coloursOf, type Game, isFull, isTurnOf, mayDo } from "../../games/gomoku/game";
import { More } from "../../games/gomoku/panel/More";
import { muted } from "../../games/gomoku/preferences";
import type { Fields } from "../../shared/net/protocol";
import type { Room } from "../../shared/room";
import { InlineRefusal, useAction, useToggle } from "../../shared/ui";
import type { Steps } from "../review/useSteps";
import { GraveTool, Tool } from "./Tool";

/** A tool that does not apply just now is disabled, so that the others keep their places. */
export function Toolbar({ room, steps }: { room: Room<Game>; steps: Steps }) {
  const game = room.state.value;
  const more = useToggle();
  const { run, busy, refusal, clear } = useAction();
  useEffect(clear, [game.moves.length, game.result]);

  const send = (type: string, fields?: Fields) => busy || run(() => room.request(type, fields));
  const playing = coloursOf(game, room.me).length > 0 && !game.result;
  const begun = playing && isFull(game);
  const seq = room.seq.value;

  function toggleSound() {
    muted.value = !muted.value;
  }

  return (
    <>
      <div class="gomoku-toolbar">
        {begun && game.rule === "renju" && (
          <GraveTool
            does="pass"
            disabled={!isTurnOf(game, room.me) || !mayDo(game, room.me, "pass")}
            onConfirm={() => send("pass", { seq })}
          />
        )}
        {begun &&
          (["takeback", "draw"] as const).map((what) => (
            <Tool
              key={what}
              does={what}
              disabled={!mayDo(game, room.me, what) || Boolean(game.offers[what])}
              onClick={() => send("offer", { what, seq })}
            />
          ))}
        {playing &&
          (mayDo(game, room.me, "abort") ? (
            <Tool does="abort" onClick={() => send("abort")} />
          ) : (
            <GraveTool does="resign" onConfirm={() => send("resign")} />
          ))}
        <Tool does={muted.value ? "unmute" : "mute"} onClick={toggleSound} />
        <Tool does="more" aria-haspopup="dialog" onClick={more.open} />
      </div>
      <InlineRefusal words={refusal} />
      {more.isOpen && <More room={room} shown={steps.shown} onClose={more.close} />}
    </>
  );
}
