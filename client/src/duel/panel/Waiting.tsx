import { coloursOf, type Game } from "../../games/gomoku/game";
import { LoopbackNote, type Room, roomLink, SecondPlayerLink } from "../../shared/room";
import { texts } from "../../shared/texts";
import { Button, CopyLink, InlineRefusal, useAction } from "../../shared/ui";

const t = texts("gomoku");

/** Ways to fill the free seat. */
export function Waiting({ room }: { room: Room<Game> }) {
  const game = room.state.value;
  const seated = coloursOf(game, room.me).length > 0;
  const { run, busy, refusal } = useAction();
  const forSeated = game.challenge ? "challengeListed" : "sendLink";
  const caption = seated ? forSeated : "sendLinkToBoth";
  return (
    <>
      <div class="gomoku-box">
        <p class="caption">{t(caption)}</p>
        <CopyLink link={roomLink(room.code)} />
        <LoopbackNote />
      </div>
      {seated && !game.challenge && (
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
