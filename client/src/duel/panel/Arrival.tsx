import { useState } from "preact/hooks";
import { hasAccount } from "../../shared/net/names";
import { Refusal } from "../../shared/net/refusal";
import { AccountButtons } from "../../shared/people";
import type { Room } from "../../shared/room";
import { Button, InlineRefusal, useAction } from "../../shared/ui";
import type { GameInfo } from "../info";
import { type Duel, isFull } from "../state";
import { t } from "../texts";
import { termsText } from "../words";

/** For someone without a seat. Opening a link takes none: that is always a choice. */
export function Arrival({ room, info }: { room: Room<Duel>; info: GameInfo }) {
  const game = room.state.value;
  const hasKey = room.hasKey.value;
  // An owner without a seat has chosen to stay out.
  const [watching, setWatching] = useState(game.owner === room.me && !hasKey);
  const { run, busy, refusal } = useAction({ fleeting: true });
  const play = () =>
    run(async () => {
      if ((await room.play()) !== "player") throw new Refusal("not_allowed", t("tooLate"));
    });

  if ((isFull(game) || game.result) && !hasKey) {
    return <InlineRefusal words={refusal} />;
  }
  if (game.opponent && !hasKey && ![game.opponent, game.owner].includes(room.me)) {
    return <p class="muted">{t("seatIsKept", { name: room.nameOf(game.opponent) })}</p>;
  }
  if (game.rated && !hasAccount()) {
    return (
      <div class="duel-box duel-arrival">
        <p>{t("ratedNeedsAccount")}</p>
        <AccountButtons />
      </div>
    );
  }
  return (
    <>
      <InlineRefusal words={refusal} />
      {watching ? (
        <Button disabled={busy} onClick={play}>
          {t(hasKey ? "takeOver" : "takeSeat")}
        </Button>
      ) : (
        <div class="duel-box duel-arrival">
          <p>{hasKey ? t("seatOffered") : t("playOrWatch", { terms: termsText(info, game) })}</p>
          <div class="duel-buttons">
            <Button look="primary" disabled={busy} onClick={play}>
              {t(hasKey ? "takeOver" : "play")}
            </Button>
            <Button onClick={() => setWatching(true)}>{t("watch")}</Button>
          </div>
        </div>
      )}
    </>
  );
}
