import type { Room } from "../../../shared/room";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { gamesInPlay, pairingOf, type Tournament } from "../state";
import { t } from "../texts";

/** A player's own choices. Each can be undone, so none asks first. */
export function Entry({ room }: { room: Room<Tournament> }) {
  const state = room.state.value;
  const { run, busy, refusal } = useAction({ fleeting: true });
  const status = state.entrants[room.me];
  const game = pairingOf(gamesInPlay(state), room.me);
  const hasBegun = state.rounds.length > 0;

  const ask = (type: string, label: string, isMain = false) => (
    <Button
      key={type}
      look={isMain ? "primary" : "plain"}
      disabled={busy}
      data-settles
      onClick={() => run(() => room.play().then(() => room.request(type)))}
    >
      {label}
    </Button>
  );

  function choices() {
    if (game) {
      return (
        <a class="button button-primary" href={`/r/${game.room}`}>
          {t("goToGame")}
        </a>
      );
    }
    if (status === "removed" || state.rounds.length === state.total_rounds) return null;
    if (!status) {
      if (hasBegun && state.system !== "swiss") return null;
      return ask(
        "enter",
        t(state.owner === room.me ? "enterToo" : "enter"),
        state.owner !== room.me,
      );
    }
    if (status !== "ready") return ask("enter", t(`${status}Undo`), true);
    return [ask("sit_out", t("sitOut")), ask("retire", t(hasBegun ? "retire" : "withdraw"))];
  }

  return (
    <>
      {choices()}
      <InlineRefusal words={refusal} />
    </>
  );
}
