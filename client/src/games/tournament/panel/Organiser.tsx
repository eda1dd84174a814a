import type { Room } from "../../../shared/room";
import { Button, ConfirmedButton, InlineRefusal, useAction } from "../../../shared/ui";
import { gamesInPlay, type Tournament, withStatus } from "../state";
import { t } from "../texts";

const MOST_NAMED = 5;

export function Organiser({ room }: { room: Room<Tournament> }) {
  const state = room.state.value;
  const { run, busy, refusal } = useAction({ fleeting: true });
  const ready = withStatus(state, "ready");
  const absent = ready.filter((user) => user in room.presence.value.gone);
  const names = [
    ...absent.slice(0, MOST_NAMED).map(room.nameOf),
    ...(absent[MOST_NAMED] ? "…" : ""),
  ];
  const isBetweenRounds = gamesInPlay(state).length === 0;
  const mustRepeat =
    ready.length > 1 && (state.total_rounds ?? 0) > ready.length - 1 + (ready.length % 2);
  return (
    <>
      {isBetweenRounds && absent.length > 0 && (
        <p class="note">{t("notHere", { names: names.join(", ") })}</p>
      )}
      {state.status === "open" && mustRepeat && <p class="note">{t("willRepeat")}</p>}
      {isBetweenRounds && (
        <Button
          look="primary"
          disabled={busy}
          data-settles
          onClick={() => run(() => room.request("next_round"))}
        >
          {t("startRound", { round: state.rounds.length + 1 })}
        </Button>
      )}
      <ConfirmedButton
        look="danger"
        class="last"
        question={{ title: t("endTitle"), detail: t("endDetail"), action: t("endNow") }}
        onConfirm={() => run(() => room.request("finish"))}
      >
        {t("end")}
      </ConfirmedButton>
      <InlineRefusal words={refusal} />
    </>
  );
}
