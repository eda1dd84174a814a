"""What a stone would make on one line, and what its four lines come to."""

from collections.abc import Sequence
from functools import cache

from gridhall.games.gomoku.engine import patterns
from gridhall.games.gomoku.engine.patterns import OWN, pattern_at, surroundings
from gridhall.games.gomoku.rules.board import EMPTY

# Shapes are finer than the lower levels' patterns. A wide one can grow in more ways.
DEAD, FOUL, ONE, OPEN_ONE, TWO, OPEN_TWO, WIDE_TWO = range(1, 8)
THREE, OPEN_THREE, WIDE_THREE, FOUR, OPEN_FOUR, FIVE = range(8, 14)

# Threats. A lead is an open two or a closed three: one stone short of forcing an answer.
NOTHING, FORBIDDEN, LEAD, TWO_LEADS, THREAT, THREAT_AND_LEAD, TWO_THREATS = range(1, 8)
CHECK, CHECK_AND_LEAD, CHECK_AND_THREAT, UNSTOPPABLE, WIN = range(8, 13)

_FORCING = {patterns.FIVE: FIVE, patterns.OVERLINE: FOUL, patterns.FOUR: FOUR}
_A_STONE_SHORT_OF = {FOUR: THREE, THREE: TWO, WIDE_TWO: OPEN_ONE, OPEN_TWO: OPEN_ONE, TWO: ONE}


def shape_at(line: bytes, place: int, rule: str) -> int:
    return _shape(*surroundings(line, place, rule), rule)


@cache
def _shape(before: bytes, after: bytes, rule: str) -> int:
    line, stone = before + OWN + after, len(before)
    pattern = pattern_at(line, stone, rule)
    if pattern == patterns.OPEN_FOUR:
        is_two_fours = 4 * OWN not in line[max(stone - 3, 0) : stone + 4]
        return FOUL if rule == "renju" and is_two_fours else OPEN_FOUR
    if pattern in _FORCING:
        return _FORCING[pattern]
    free = (place for place, cell in enumerate(line) if cell == EMPTY[0])
    longer = [shape_at(line[:place] + OWN + line[place + 1 :], stone, rule) for place in free]
    if OPEN_FOUR in longer:
        return WIDE_THREE if longer.count(OPEN_FOUR) > 1 else OPEN_THREE
    if FOUR not in longer and open_threes(longer):
        return WIDE_TWO if open_threes(longer) > 2 else OPEN_TWO
    return _A_STONE_SHORT_OF.get(max(longer, default=DEAD), DEAD)


def open_threes(shapes: Sequence[int]) -> int:
    return shapes.count(OPEN_THREE) + shapes.count(WIDE_THREE)


def threat_of(shapes: Sequence[int], has_fouls: bool) -> int:
    """Whether two threes are a foul depends on the rest of the board, and is not decided here."""
    fours, threes = shapes.count(FOUR) + shapes.count(OPEN_FOUR), open_threes(shapes)
    leads = sum(OPEN_TWO <= shape <= THREE for shape in shapes)
    if FIVE in shapes:
        return WIN
    if has_fouls and (FOUL in shapes or fours > 1):
        return FORBIDDEN
    if OPEN_FOUR in shapes or fours > 1:
        return UNSTOPPABLE
    if fours:
        return CHECK_AND_THREAT if threes else CHECK_AND_LEAD if leads else CHECK
    if threes:
        return TWO_THREATS if threes > 1 else THREAT_AND_LEAD if leads else THREAT
    return TWO_LEADS if leads > 1 else LEAD if leads else NOTHING
