import type { Room } from "../../shared/room";
import { Button, InlineRefusal, useAction } from "../../shared/ui";
import { coloursOf, type Duel, isFull } from "../state";
import { t } from "../texts";

/** Where to go after a game. */
export function NextGame({ room }: { room: Room<Duel> }) {
  const game = room.state.value;
  const { run, busy, refusal } = useAction({ fleeting: true });
  if (game.next) {
    return (
      <a class="button button-primary" href={`/r/${game.next}`} data-settles>
        {t("nextGame")}
      </a>
    );
  }
  const hasRematch = isFull(game) && coloursOf(game, room.me).length > 0;
  const offer = () => busy || run(() => room.request("offer", { what: "rematch" }));
  return (
    <>
      {hasRematch && !game.offers.rematch && !game.agreed && (
        <Button look="primary" aria-busy={busy} data-settles onClick={offer}>
          {t("rematch")}
        </Button>
      )}
      <a class={hasRematch ? "button" : "button button-primary"} href="/" data-settles>
        {t("newGame")}
      </a>
      <InlineRefusal words={refusal} />
    </>
  );
}
