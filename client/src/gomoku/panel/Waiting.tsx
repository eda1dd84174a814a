import { LoopbackNote, type Room, roomLink, SecondPlayerLink } from "../../room";
import { texts } from "../../texts";
import { Button, CopyLink, InlineRefusal, useAction } from "../../ui";
import { coloursOf, type Game } from "../game";

const t = texts("gomoku");

/** Ways to fill the free seat. */
export function Waiting({ room }: { room: Room<Game> }) {
  const seated = coloursOf(room.state.value, room.me).length > 0;
  const { run, busy, refusal } = useAction();
  return (
    <>
      <div class="gomoku-box">
        <p class="caption">{t(seated ? "sendLink" : "sendLinkToBoth")}</p>
        <CopyLink link={roomLink(room.code)} />
        <LoopbackNote />
      </div>
      {seated && (
        <div class="gomoku-box gomoku-alone">
          <p class="caption">{t("alone")}</p>
          <div class="gomoku-buttons">
            <Button disabled={busy} onClick={() => run(() => room.request("play_both"))}>
              {t("playBoth")}
            </Button>
            <SecondPlayerLink code={room.code} />
          </div>
          <InlineRefusal words={refusal} />
        </div>
      )}
    </>
  );
}
