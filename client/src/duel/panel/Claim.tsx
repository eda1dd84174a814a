import type { Room } from "../../shared/room";
import { Button, InlineRefusal, useAction } from "../../shared/ui";
import { timeText, useCountdown } from "../clock/time";
import { coloursOf, type Duel, mayDo, OTHER } from "../state";
import { t } from "../texts";

/** An opponent who only reloads the page is back before this is said. */
const GRACE_MS = 2_000;

/** Counts down to when the game can be claimed from an opponent who has left. */
export function Claim({ room }: { room: Room<Duel> }) {
  const game = room.state.value;
  const { run, busy, refusal } = useAction({ fleeting: true });
  const [mine] = coloursOf(game, room.me);
  const opponent = (mine && game.players[OTHER[mine]]) ?? room.me;
  const leftAt = opponent === room.me ? undefined : room.presence.value.gone[opponent];
  const away = leftAt && mayDo(game, room.me, "claim") ? room.now() - leftAt : null;
  const wait = game.claim_after * 1000 - (away ?? 0);
  useCountdown(wait, away !== null);

  const isShown = away !== null && away >= GRACE_MS;
  const name = room.nameOf(opponent);
  return (
    <div class="duel-ask" data-open={isShown}>
      <p role="status">{isShown && t(wait > 0 ? "hasLeft" : "hasStayedAway", { name })}</p>
      {isShown && (
        <>
          <Button
            look="primary"
            data-settles
            disabled={wait > 0 || busy}
            onClick={() => run(() => room.request("claim"))}
          >
            {wait > 0 ? t("claimIn", { time: timeText(wait + 999) }) : t("claim")}
          </Button>
          <InlineRefusal words={refusal} />
        </>
      )}
    </div>
  );
}
