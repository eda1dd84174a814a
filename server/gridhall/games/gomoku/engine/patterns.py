"""What a stone would make on a single line.

A line is seen from one side: `X` is its own stone and `O` the opponent's. Each pattern is defined
by what one more stone could turn it into, so all of them follow from the rule for a five.
"""

from collections.abc import Iterator
from functools import cache

from gridhall.games.gomoku.rules import shapes, wins
from gridhall.games.gomoku.rules.board import EDGE, EMPTY, STONE, Board

OWN, THEIRS = STONE["black"], STONE["white"]
OTHER_SIDE = bytes.maketrans(OWN + THEIRS, THEIRS + OWN)

# Four bits each, in order of strength, and such that `Sight` can pick out the strong ones by mask.
NOTHING = 0b0000
OVERLINE = 0b0001
"""Only where it is a foul."""
TWO = 0b0010
OPEN_TWO = 0b0011
THREE = 0b0100
OPEN_THREE = 0b0110
FOUR = 0b1000
OPEN_FOUR = 0b1100
"""A four that no single stone stops."""
FIVE = 0b1110

ALONE = {TWO: 2, OPEN_TWO: 6, THREE: 8, OPEN_THREE: 22, FOUR: 18, OPEN_FOUR: 60, FIVE: 100}
"""What it is worth to make each pattern."""
_A_STONE_SHORT_OF = {OPEN_FOUR: OPEN_THREE, FOUR: THREE, OPEN_THREE: OPEN_TWO, THREE: TWO}


def pattern_at(line: bytes, place: int, rule: str) -> int:
    return _pattern(*surroundings(line, place, rule), rule)


def spoilers_at(line: bytes, place: int, rule: str) -> tuple[int, ...]:
    """How far from the place each point is where the opponent would weaken its pattern."""
    return _spoilers(*surroundings(line, place, rule), rule)


def surroundings(line: bytes, place: int, rule: str) -> tuple[bytes, bytes]:
    """Nothing matters beyond five cells or an opposing stone, which leaves few cases to cache."""
    _, left, before = line[max(place - shapes.FIVE, 0) : place].rpartition(THEIRS)
    after, right, _ = line[place + 1 : place + 1 + shapes.FIVE].partition(THEIRS)
    return (left + before, after + right) if rule == "caro" else (before, after)


@cache
def _pattern(before: bytes, after: bytes, rule: str) -> int:
    line, stone = before + OWN + after, len(before)
    run = len(line) - len(before.rstrip(OWN)) - len(after.lstrip(OWN))
    if run >= shapes.FIVE:
        if wins.RULES[rule](*_as_run(before, after), "black"):
            return FIVE
        return OVERLINE if rule == "renju" else NOTHING
    longer = (_put(line, place, OWN) for place in _free_places(line, stone, shapes.FIVE - 1))
    best = max((_pattern(each[:stone], each[stone + 1 :], rule) for each in longer), default=0)
    if best != FIVE:
        return _A_STONE_SHORT_OF.get(best, NOTHING)
    blocked = (_put(line, place, THEIRS) for place in _free_places(line, stone, shapes.FIVE))
    return OPEN_FOUR if all(_can_make_five(each, stone, rule) for each in blocked) else FOUR


def _as_run(before: bytes, after: bytes) -> tuple[Board, range]:
    cells = EDGE + before + OWN + after + EDGE
    run = range(1 + len(before.rstrip(OWN)), len(cells) - 1 - len(after.lstrip(OWN)))
    return Board(len(cells) - 2, 1, cells), run


def _can_make_five(line: bytes, stone: int, rule: str) -> bool:
    longer = (_put(line, place, OWN) for place in _free_places(line, stone, shapes.FIVE - 1))
    return any(pattern_at(each, stone, rule) == FIVE for each in longer)


@cache
def _spoilers(before: bytes, after: bytes, rule: str) -> tuple[int, ...]:
    line, stone = before + EMPTY + after, len(before)
    pattern = _pattern(before, after, rule)
    return tuple(
        place - stone
        for place in _free_places(line, stone, shapes.FIVE)
        if place == stone or pattern_at(_put(line, place, THEIRS), stone, rule) < pattern
    )


def _free_places(line: bytes, middle: int, reach: int) -> Iterator[int]:
    places = range(max(middle - reach, 0), min(middle + reach + 1, len(line)))
    return (place for place in places if line[place] == EMPTY[0])


def _put(line: bytes, place: int, stone: bytes) -> bytes:
    return line[:place] + stone + line[place + 1 :]
