import { hasAccount, isUnnamed, rename } from "../../../shared/net/names";
import { AccountButtons } from "../../../shared/people";
import type { Room } from "../../../shared/room";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import { gamesInPlay, pairingOf, type Tournament, takesEntries } from "../state";
import { t } from "../texts";

/** A player's own choices. Each can be undone, so none asks first. */
export function Entry({ room }: { room: Room<Tournament> }) {
  const state = room.state.value;
  const { run, busy, refusal } = useAction({ fleeting: true });
  const status = state.entrants[room.me];
  const game = pairingOf(gamesInPlay(state), room.me);
  const hasBegun = state.rounds.length > 0;

  const send = (type: string) => room.play().then(() => room.request(type));
  const ask = (type: string, label: string, isMain = false) => (
    <Button
      key={type}
      look={isMain ? "primary" : "plain"}
      disabled={busy}
      data-settles
      onClick={() => run(() => send(type))}
    >
      {label}
    </Button>
  );

  function enterByName(event: SubmitEvent) {
    event.preventDefault();
    const name = `${new FormData(event.currentTarget as HTMLFormElement).get("name")}`.trim();
    void run(async () => {
      if (name) await rename(name);
      await send("enter");
    });
  }

  function entrance() {
    if (state.game.rated && !hasAccount()) {
      return [<p key="why">{t("needsAccount")}</p>, <AccountButtons key="ways" />];
    }
    if (state.owner === room.me) return ask("enter", t("enterToo"));
    if (!isUnnamed()) return ask("enter", t("enter"), true);
    return (
      <form class="joined" onSubmit={enterByName}>
        <input name="name" aria-label={t("entryName")} placeholder={t("entryName")} dir="auto" />
        <Button type="submit" look="primary" disabled={busy} data-settles>
          {t("enter")}
        </Button>
      </form>
    );
  }

  function choices() {
    if (game) {
      return (
        <a class="button button-primary" href={`/r/${game.room}`}>
          {t("goToGame")}
        </a>
      );
    }
    if (status === "removed" || state.rounds.length === state.total_rounds) return null;
    if (!status) return takesEntries(state) ? entrance() : null;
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
