"""What a free point is worth to one side, from its four shapes, packed into one integer."""

import json
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from gridhall.games.gomoku.engine.search.shapes import FORBIDDEN, open_threes, threat_of

THREAT_BITS, SUSPECT, APPEAL_SHIFT, WORTH_SHIFT, WORTH_BITS = 15, 16, 5, 16, 24
"""From the lowest bit: the threat, whether it may be a double three, how soon to try the point,
its worth to the side to move, and its worth when the other side is to move."""
BIAS = 4096
"""Keeps each worth positive, so that one addition sums both over a board."""

WON = 30_000
DECIDED = WON - 1000
"""A score beyond this is a win that many plies away, as far as the moves tried can tell."""
SCALE = 256
"""A score of this much means odds of e to 1."""
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
weights: dict[str, list[list[list[float]]]] = json.loads(WEIGHTS_FILE.read_bytes())
"""By rule, for the side to move and the other, and each pair of shapes. `bench.tune` fits them."""

_SHAPE_APPEAL = (0, 0, 0, 1, 2, 5, 14, 18, 16, 40, 50, 24, 300, 300)
_THREAT_APPEAL = (0, 0, 0, 0, 14, 0, 36, 110, 0, 40, 200, 400, 600)


def pairs_in(shapes: Sequence[int]) -> list[tuple[int, int]]:
    return list(combinations(sorted(shapes, reverse=True), 2))


def is_suspect(shapes: Sequence[int], has_fouls: bool) -> bool:
    return has_fouls and open_threes(shapes) > 1


def counts_for_nothing(shapes: Sequence[int], has_fouls: bool) -> bool:
    return is_suspect(shapes, has_fouls) or threat_of(shapes, has_fouls) == FORBIDDEN


def rating_of(shapes: Sequence[int], rule: str, side: int) -> int:
    has_fouls = rule == "renju" and not side
    threat, is_void = threat_of(shapes, has_fouls), counts_for_nothing(shapes, has_fouls)
    pairs = [] if is_void else pairs_in(shapes)
    worths = (sum(table[high][low] for high, low in pairs) for table in weights[rule])
    moving, waiting = (BIAS + round(worth) for worth in worths)
    appeal = 20 if is_void else _THREAT_APPEAL[threat] + sum(_SHAPE_APPEAL[each] for each in shapes)
    flags = threat | SUSPECT * is_suspect(shapes, has_fouls)
    return flags | appeal << APPEAL_SHIFT | (moving | waiting << WORTH_BITS) << WORTH_SHIFT
