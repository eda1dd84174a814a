"""What a black stone makes on a single line, in renju's terms. Lines are a board's cells."""

from functools import cache, lru_cache

from msgspec import Struct

from gridhall.games.gomoku.rules.board import EMPTY, STONE

FIVE = 5
_BLACK, _WHITE = STONE["black"], STONE["white"]


class Shape(Struct, frozen=True):
    five: bool = False
    overline: bool = False
    fours: int = 0
    straighteners: tuple[int, ...] = ()
    """For a three: how far from the stone each point is that would make it a straight four."""


@lru_cache(maxsize=1 << 14)
def shapes_along(line: bytes) -> tuple[tuple[int, Shape], ...]:
    """Each free place on the line where a stone would make at least a three."""
    found: list[tuple[int, Shape]] = []
    start = 0
    for stretch in line.split(_WHITE):
        if len(stretch) >= FIVE and stretch.count(_BLACK) >= 2:
            found += [(start + place, shape) for place, shape in _shapes_in(stretch)]
        start += len(stretch) + 1
    return tuple(found)


@lru_cache(maxsize=1 << 12)
def _shapes_in(stretch: bytes) -> tuple[tuple[int, Shape], ...]:
    """Stretches between white stones recur far more often than whole lines do."""
    free = (place for place, cell in enumerate(stretch) if cell == EMPTY[0])
    return tuple((place, shape) for place in free if (shape := shape_at(stretch, place)))


def shape_at(line: bytes, place: int) -> Shape | None:
    # Nothing matters beyond five cells or a white stone, which leaves some 4,000 cases to cache.
    before = line[max(place - FIVE, 0) : place].rpartition(_WHITE)[2]
    after = line[place + 1 : place + 1 + FIVE].partition(_WHITE)[0]
    return _shape_between(before, after)


@cache
def _shape_between(before: bytes, after: bytes) -> Shape | None:
    line, stone = before + _BLACK + after, len(before)
    length = _run(line, stone)
    if length >= FIVE:
        return Shape(five=length == FIVE, overline=length > FIVE)
    if fives := _completions(line, stone):
        return Shape(fours=1 if _is_straight(fives) else len(fives))
    straighteners = tuple(
        place - stone
        for place, longer in _additions(line)
        if _is_straight(_completions(longer, stone))
    )
    return Shape(straighteners=straighteners) if straighteners else None


def _run(line: bytes, stone: int) -> int:
    return len(line[:stone].rpartition(EMPTY)[2] + line[stone:].partition(EMPTY)[0])


def _additions(line: bytes) -> list[tuple[int, bytes]]:
    """Each free place, and the line with a black stone there."""
    free = (place for place, cell in enumerate(line) if cell == EMPTY[0])
    return [(place, line[:place] + _BLACK + line[place + 1 :]) for place in free]


def _completions(line: bytes, stone: int) -> list[int]:
    """The places that would put the stone in an exact five."""
    return [place for place, longer in _additions(line) if _run(longer, stone) == FIVE]


def _is_straight(completions: list[int]) -> bool:
    """Whether these are the two ends of four stones in a row."""
    return len(completions) == 2 and completions[1] - completions[0] == FIVE
