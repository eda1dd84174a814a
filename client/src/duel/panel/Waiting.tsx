import { LoopbackNote, type Room, roomLink, SecondPlayerLink } from "../../shared/room";
import { Button, CopyLink, InlineRefusal, useAction } from "../../shared/ui";
import { coloursOf, type Duel } from "../state";
import { t } from "../texts";

/** Ways to fill the free seat. */
export function Waiting({ room }: { room: Room<Duel> }) {
  const game = room.state.value;
  const seated = coloursOf(game, room.me).length > 0;
  const { run, busy, refusal } = useAction({ fleeting: true });
  const forSeated = game.challenge && !game.private ? "challengeListed" : "sendLink";
  const caption = seated ? forSeated : "sendLinkToBoth";
  return (
    <>
      <div class="duel-box duel-waiting">
        <p class="caption">
          {game.opponent ? t("challengeSent", { name: room.nameOf(game.opponent) }) : t(caption)}
        </p>
        <CopyLink link={roomLink(room.code)} />
        <LoopbackNote />
      </div>
      {seated && !(game.challenge || game.rated || game.opponent) && (
        <div class="duel-box duel-waiting duel-alone">
          <p class="caption">{t("alone")}</p>
          <div class="duel-buttons">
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
