/** What the server says of a tournament, and how its events change that. Nothing here judges. */
import type { Colour, DuelTerms } from "../../duel";
import type { Message } from "../../shared/net/protocol";

export type Score = readonly [first: number, second: number];
export type Status = "ready" | "sitting_out" | "away" | "retired" | "removed";

export interface Pairing {
  /** Null for a bye, and for a game that was forfeited before it was made. */
  room: string | null;
  first: string;
  second: string | null;
  score: Score | null;
  forfeit: boolean;
}

export interface Standing {
  user: string;
  rank: number;
  points: number;
  buchholz: number;
  buchholz_cut1: number;
  sonneborn_berger: number;
  wins: number;
}

export interface Heading {
  title: string;
  system: "swiss" | "round_robin";
  status: "open" | "playing" | "finished";
  total_rounds: number | null;
}

export interface Tournament extends Heading {
  owner: string;
  game: DuelTerms & { first: Colour; private: boolean };
  pause: number | null;
  starts_at: number | null;
  entrants: Readonly<Record<string, Status>>;
  rounds: readonly (readonly Pairing[])[];
  standings: readonly Standing[];
}

export type TournamentEvent =
  | { name: "entrant_changed"; user: string; status: Status | null }
  | { name: "privacy_changed"; private: boolean }
  | { name: "scheduled"; starts_at: number }
  | { name: "round_began"; pairings: Pairing[]; total_rounds: number }
  | { name: "scored"; round: number; board: number; score: Score; forfeit?: boolean }
  | { name: "finished" };

export function reduce(state: Tournament, event: TournamentEvent): Tournament {
  switch (event.name) {
    case "entrant_changed": {
      const { [event.user]: _before, ...others } = state.entrants;
      const entrants = event.status ? { ...state.entrants, [event.user]: event.status } : others;
      return { ...state, entrants };
    }
    case "privacy_changed":
      return { ...state, game: { ...state.game, private: event.private } };
    case "scheduled":
      return { ...state, starts_at: event.starts_at };
    case "round_began": {
      const [rounds, total_rounds] = [[...state.rounds, event.pairings], event.total_rounds];
      return { ...state, rounds, total_rounds, status: "playing", starts_at: null };
    }
    case "scored": {
      const { round, board, score, forfeit = false } = event;
      const scored = (games: readonly Pairing[]) =>
        games.map((game, index) => (index === board ? { ...game, score, forfeit } : game));
      return { ...state, rounds: state.rounds.map((it, at) => (at === round ? scored(it) : it)) };
    }
    case "finished":
      return { ...state, status: "finished", starts_at: null };
    default:
      return state;
  }
}

export function hear(state: Tournament, message: Message): Tournament {
  if (message.type !== "standings") return state;
  return { ...state, standings: message.standings as Standing[] };
}

export function latestRound(state: Tournament): readonly Pairing[] {
  return state.rounds.at(-1) ?? [];
}

export function gamesInPlay(state: Tournament): Pairing[] {
  return latestRound(state).filter((game) => !game.score);
}

export function pairingOf(games: readonly Pairing[], user: string): Pairing | undefined {
  return games.find((game) => game.first === user || game.second === user);
}

export function takesEntries({ rounds, system, total_rounds }: Tournament): boolean {
  return rounds.length === 0 || (system === "swiss" && rounds.length !== total_rounds);
}

export function withStatus(state: Tournament, status: Status): string[] {
  return Object.keys(state.entrants).filter((user) => state.entrants[user] === status);
}
