"""How good a point or a position looks, without searching."""

from functools import cache
from heapq import nlargest
from operator import add

from gridhall.games.gomoku.engine.grid import patterns_in
from gridhall.games.gomoku.engine.patterns import ALONE, FOUR, OPEN_THREE
from gridhall.games.gomoku.engine.sight import Sight

_FORK = 80
_CROSSING = 10
"""Two patterns that cross add their product, divided by this."""


@cache
def promise(code: int) -> int:
    """What it is worth to make these four patterns with one stone."""
    made = patterns_in(code)
    first, second, third, fourth = (ALONE.get(each, 0) for each in made)
    fork = _FORK * (1 + (made[0] >= FOUR)) if made[1] >= OPEN_THREE else 0
    return first + second + third + fourth + first * (second + third) // _CROSSING + fork


@cache
def _danger(code: int) -> int:
    return promise(code) * 4 // 5


def appeal(sight: Sight, side: int, index: int) -> int:
    """What a stone here would make, and what it would take from the opponent."""
    return promise(sight.code(side, index)) + _danger(sight.code(1 - side, index))


def most_appealing(sight: Sight, side: int, count: int) -> list[int]:
    """The best-looking legal points, of those where either side would make anything."""
    own, theirs = map(promise, sight.codes(side)), map(_danger, sight.codes(1 - side))
    appeals = list(map(add, own, theirs))
    best = nlargest(count, range(len(appeals)), key=appeals.__getitem__)
    return sight.legal(side, [index for index in best if appeals[index]])


def standing(sight: Sight, side: int) -> int:
    """For the side to move, whose chances count for more because it is first to use them."""
    own = sum(map(promise, filter(None, sight.codes(side))))
    theirs = sum(map(promise, filter(None, sight.codes(1 - side))))
    return own * 5 // 4 - theirs
