import { scoreText } from "../../../duel";
import { Name } from "../../../shared/people/Name";
import type { Room } from "../../../shared/room";
import type { Pairing, Tournament } from "../state";
import { t } from "../texts";

/** A row for each player, and a column for each round or, in a round robin, each opponent. */
export function Crosstable({ room }: { room: Room<Tournament> }) {
  const { rounds, standings, system } = room.state.value;
  const isSwiss = system === "swiss";
  const lines = new Map(standings.map(({ user }, index) => [user, index + 1]));
  const columns = Array.from(isSwiss ? rounds.keys() : standings.keys(), (index) => index + 1);
  const games = new Map<string, Pairing>();
  rounds.forEach((pairings, round) => {
    for (const game of pairings) {
      const column = (opponent: string | null) => (isSwiss ? round + 1 : lines.get(opponent ?? ""));
      games.set(`${game.first} ${column(game.second)}`, game);
      games.set(`${game.second} ${column(game.first)}`, game);
    }
  });

  function cell(user: string, game?: Pairing) {
    if (!game) return null;
    const opponent = game.first === user ? game.second : game.first;
    const points = game.score?.[game.first === user ? 0 : 1];
    const score = points === undefined ? "…" : scoreText(points);
    const face = (
      <>
        <b data-points={points}>{game.forfeit ? (points ? "+" : "−") : score}</b>
        {isSwiss && <small>{opponent ? `#${lines.get(opponent)}` : t("bye")}</small>}
      </>
    );
    if (!game.room || !opponent) return face;
    const label = t("against", { score, name: room.nameOf(opponent) });
    return (
      <a href={`/r/${game.room}`} title={label} aria-label={label}>
        {face}
      </a>
    );
  }

  return (
    <>
      <table class="tournament-table tournament-cross">
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col" class="entrant">
              {t("player")}
            </th>
            <th scope="col">{t("points")}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {isSwiss ? t("roundShort", { round: column }) : column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ user, points }, index) => (
            <tr key={user} aria-current={user === room.me}>
              <td class="muted">{index + 1}</td>
              <th scope="row" class="entrant">
                <Name user={user} />
              </th>
              <td class="points">{scoreText(points)}</td>
              {columns.map((column) => (
                <td key={column} class="game" data-self={!isSwiss && column === index + 1}>
                  {cell(user, games.get(`${user} ${column}`))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted tournament-key">{t("crossKey")}</p>
    </>
  );
}
