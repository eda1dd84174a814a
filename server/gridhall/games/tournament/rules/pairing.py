"""Who meets whom in a round, and what came of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct

Score: TypeAlias = tuple[float, float]
NO_POINTS: Score = (0, 0)
SCORES: tuple[Score, ...] = ((1, 0), (0, 1), (0.5, 0.5), NO_POINTS)


class Pairing(Struct, frozen=True, gc=False):
    first: str
    """The user who opens."""
    second: str | None = None
    """None for a bye."""
    score: Score | None = None
    forfeit: bool = False
    """Whether the score came without play."""
    room: str | None = None


Round: TypeAlias = tuple[Pairing, ...]


class Side(NamedTuple):
    """A pairing as one of its players sees it."""

    opponent: str | None
    opens: bool
    points: float | None
    forfeit: bool

    @property
    def met(self) -> bool:
        return self.opponent is not None and not self.forfeit


def sides(pairings: Round) -> Iterator[tuple[str, Side]]:
    for each in pairings:
        ours, theirs = each.score or (None, None)
        yield each.first, Side(each.second, True, ours, each.forfeit)
        if each.second:
            yield each.second, Side(each.first, False, theirs, each.forfeit)


def histories(players: Sequence[str], rounds: Sequence[Round]) -> dict[str, list[Side | None]]:
    """Each player's side in every round, or None where they were not paired."""
    by_round = [dict(sides(pairings)) for pairings in rounds]
    return {player: [each.get(player) for each in by_round] for player in players}


def points_of(history: Sequence[Side | None]) -> float:
    return sum(side.points or 0 for side in history if side)
