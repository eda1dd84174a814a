"""A tournament's state, and how its events change it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from gridhall.games.tournament.room import events
from gridhall.games.tournament.rules.pairing import Pairing, Round
from gridhall.games.tournament.rules.round_robin import rounds_needed
from gridhall.rooms.kind import Event
from gridhall.wire.refusal import Refusal


class Tournament(Struct):
    """Fields are replaced and never changed in place, so a shallow copy is a whole one."""

    terms: events.Opened
    entrants: Mapping[str, events.Status] = {}
    """In the order of entry, which is the seeding."""
    ever_paired: frozenset[str] = frozenset()
    rounds: tuple[Round, ...] = ()
    starts_at: int | None = None
    paired: Round = ()
    """The next round, while its games are being made."""
    to_stop: Mapping[str, Pairing] = {}
    """By room, the games that were given a score while they went on."""
    finished: bool = False

    @property
    def is_swiss(self) -> bool:
        return self.terms.system == "swiss"

    @property
    def is_private(self) -> bool:
        """It is as private as its games, since they lead to it and it to them."""
        return bool(self.terms.game["private"])

    @property
    def players(self) -> list[str]:
        """Those in the table."""
        entrants = self.entrants.items()
        return [user for user, how in entrants if how != "removed" or user in self.ever_paired]

    @property
    def ready(self) -> list[str]:
        return [user for user, status in self.entrants.items() if status == "ready"]

    @property
    def total_rounds(self) -> int:
        return self.terms.rounds or rounds_needed(len(self.players))

    @property
    def unscored(self) -> dict[int, Pairing]:
        """The games in play, by board."""
        latest = self.rounds[-1] if self.rounds else ()
        return {board: each for board, each in enumerate(latest) if each.score is None}

    def find(self, room: str) -> tuple[int, int] | None:
        """A game's round and board."""
        for number in reversed(range(len(self.rounds))):
            for board, pairing in enumerate(self.rounds[number]):
                if pairing.room == room:
                    return number, board
        return None


def apply(state: Tournament, event: Event, _seq: int) -> None:
    match event:
        case events.EntrantChanged(user, None):
            state.entrants = {each: how for each, how in state.entrants.items() if each != user}
        case events.EntrantChanged(user, str(status)):
            state.entrants = {**state.entrants, user: status}
        case events.PrivacyChanged(private):
            state.terms = replace(state.terms, game=state.terms.game | {"private": private})
        case events.Scheduled():
            state.starts_at = event.starts_at
        case events.Paired():
            state.paired = event.pairings
            users = (user for each in event.pairings for user in (each.first, each.second) if user)
            state.ever_paired = state.ever_paired.union(users)
        case events.RoundBegan():
            state.rounds += (event.pairings,)
            state.paired, state.starts_at = (), None
        case events.Scored():
            _score(state, event)
        case events.Stopped():
            state.to_stop = {room: it for room, it in state.to_stop.items() if room != event.game}
        case events.Finished():
            state.finished, state.paired, state.starts_at = True, (), None


def _score(state: Tournament, event: events.Scored) -> None:
    rounds, boards = list(state.rounds), list(state.rounds[event.round])
    pairing = replace(boards[event.board], score=event.score, forfeit=event.forfeit)
    boards[event.board] = pairing
    rounds[event.round] = tuple(boards)
    state.rounds = tuple(rounds)
    if event.stops and pairing.room:
        state.to_stop = {**state.to_stop, pairing.room: pairing}


def require_unfinished(state: Tournament) -> None:
    if state.finished:
        raise Refusal("game_over", "The tournament is over.")
