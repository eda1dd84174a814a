import { scoreText } from "../../../duel";
import { Name } from "../../../shared/people/Name";
import type { Room } from "../../../shared/room";
import { Button, ConfirmedButton, Icon, InlineRefusal, useAction } from "../../../shared/ui";
import type { Tournament } from "../state";
import { t } from "../texts";

const TIE_BREAKS = {
  swiss: ["buchholz", "buchholz_cut1", "sonneborn_berger", "wins"],
  round_robin: ["sonneborn_berger", "wins"],
} as const;

/** Before the first round, the list of entrants. `isBare` leaves only ranks, names and points. */
export function Standings({ room, isBare }: { room: Room<Tournament>; isBare?: boolean }) {
  const state = room.state.value;
  const { run, refusal } = useAction();
  const hasBegun = state.rounds.length > 0;
  const breaks = hasBegun && !isBare ? TIE_BREAKS[state.system] : [];
  const manages = state.owner === room.me && state.status !== "finished" && !isBare;
  const ask = (type: string, user: string) => run(() => room.request(type, { user }));
  const ranked = new Set(state.standings.map(({ user }) => user));
  const shutOut = Object.keys(state.entrants).filter(
    (user) => state.entrants[user] === "removed" && !ranked.has(user),
  );
  return (
    <>
      <InlineRefusal words={refusal} />
      <table class="tournament-table tournament-standings">
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col" class="entrant">
              {hasBegun ? t("player") : t("entrants", { count: state.standings.length })}
            </th>
            {hasBegun && <th scope="col">{t("points")}</th>}
            {breaks.map((each) => (
              <th key={each} scope="col">
                <abbr title={t(`${each}Hint`)}>{t(each)}</abbr>
              </th>
            ))}
            {manages && <td />}
          </tr>
        </thead>
        <tbody>
          {state.standings.map((row, index) => (
            <tr key={row.user} aria-current={row.user === room.me}>
              <td class="muted">{hasBegun ? row.rank : index + 1}</td>
              <Entrant room={room} user={row.user} />
              {hasBegun && <td class="points">{scoreText(row.points)}</td>}
              {breaks.map((each) => (
                <td key={each} class="muted">
                  {row[each]}
                </td>
              ))}
              {manages && <Manage room={room} user={row.user} ask={ask} />}
            </tr>
          ))}
          {manages &&
            shutOut.map((user) => (
              <tr key={user}>
                <td />
                <Entrant room={room} user={user} />
                {hasBegun && <td colSpan={breaks.length + 1} />}
                <Manage room={room} user={user} ask={ask} />
              </tr>
            ))}
        </tbody>
      </table>
      {breaks.length > 0 && (
        <p class="muted tournament-key">
          {breaks.map((each) => `${t(each)}: ${t(`${each}Hint`)}`).join(" · ")}
        </p>
      )}
    </>
  );
}

interface Row {
  room: Room<Tournament>;
  user: string;
}

function Entrant({ room, user }: Row) {
  const { entrants, status: stage } = room.state.value;
  const status = entrants[user] ?? "ready";
  const isAbsent = status === "ready" && user !== room.me && user in room.presence.value.gone;
  const note = isAbsent ? t("absent") : status !== "ready" && t(status);
  return (
    <th scope="row" class="entrant">
      <Name user={user} />
      {note && stage !== "finished" && <small>{note}</small>}
    </th>
  );
}

function Manage({ room, user, ask }: Row & { ask(type: string, user: string): void }) {
  const name = room.nameOf(user);
  const isRemoved = room.state.value.entrants[user] === "removed";
  const label = t(isRemoved ? "readmit" : "removeName", { name });
  const face = { look: "quiet", title: label, "aria-label": label } as const;
  return (
    <td class="action">
      {isRemoved ? (
        <Button {...face} onClick={() => ask("readmit", user)}>
          <Icon name="check" />
        </Button>
      ) : (
        <ConfirmedButton
          {...face}
          question={{ title: label, detail: t("removeDetail"), action: t("remove") }}
          onConfirm={() => ask("remove", user)}
        >
          <Icon name="close" />
        </ConfirmedButton>
      )}
    </td>
  );
}
