import { timeText, useCountdown } from "../../../duel";
import type { Room } from "../../../shared/room";
import {
  gamesInPlay,
  latestRound,
  pairingOf,
  type Tournament,
  takesEntries,
  withStatus,
} from "../state";
import { t } from "../texts";

/** What comes next for this user, and for the event. */
export function Prompt({ room }: { room: Room<Tournament> }) {
  const { starts_at } = room.state.value;
  const left = Math.max((starts_at ?? 0) - room.now(), 0);
  useCountdown(left, starts_at !== null);
  return (
    <p class="tournament-prompt">
      <strong role="status">{forMe(room)}</strong> {forAll(room, left)}
    </p>
  );
}

function forMe(room: Room<Tournament>): string | undefined {
  const state = room.state.value;
  const status = state.entrants[room.me];
  if (state.status === "finished") return winners(room);
  if (!status) {
    if (state.owner === room.me) return undefined;
    return t(takesEntries(state) ? "notEntered" : "entriesClosed");
  }
  const game = pairingOf(latestRound(state), room.me);
  const opponent = game?.first === room.me ? game.second : game?.first;
  if (opponent && !game?.score) return t("youPlay", { name: room.nameOf(opponent) });
  if (status !== "ready") return t(`${status}Prompt`);
  const isFree = game && !opponent && gamesInPlay(state).length > 0;
  if (isFree) return t(game.score?.[0] ? "youHaveABye" : "youRest");
  return state.rounds.length === state.total_rounds ? t("youAreDone") : t("readyPrompt");
}

function winners(room: Room<Tournament>): string {
  const first = room.state.value.standings.filter(({ rank, points }) => rank === 1 && points > 0);
  const names = first.map(({ user }) => room.nameOf(user)).join(", ");
  return first.length ? t("winners", { names, count: first.length }) : t("noWinner");
}

function forAll(room: Room<Tournament>, left: number): string | undefined {
  const state = room.state.value;
  const [round, count] = [state.rounds.length + 1, gamesInPlay(state).length];
  if (state.status === "finished") {
    const mine = state.standings.find(({ user }) => user === room.me);
    return mine && t("yourPlace", { rank: mine.rank, count: state.standings.length });
  }
  if (count > 0) return t("gamesInPlay", { count });
  if (left > 0) return t("startsIn", { round, time: timeText(left + 999) });
  if (withStatus(state, "ready").length < 2) return t("needsTwo", { round });
  if (state.starts_at !== null) return t("starting", { round });
  return t(state.owner === room.me ? "youStart" : "organiserStarts", { round });
}
