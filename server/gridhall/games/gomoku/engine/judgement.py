"""Who stands better, and the decisions that hang on that: in openings, and about a draw."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from gridhall.games.gomoku.engine.budget import Budget, Exhausted, ShouldStop
from gridhall.games.gomoku.engine.levels import by_appeal
from gridhall.games.gomoku.engine.lookahead import WON, value
from gridhall.games.gomoku.engine.sight import BLACK, WHITE, Sight
from gridhall.games.gomoku.engine.threats import Attack
from gridhall.games.gomoku.engine.worth import standing

POSITIONS = 300
"""For each search of each position that is weighed."""
STONES_WEIGHED = 16


def advantage(sight: Sight, side: int, stop: ShouldStop) -> int:
    """For the side to move. Above zero, it stands better."""
    try:
        with suppress(Exhausted):
            if Attack(side, Budget(POSITIONS, stop)).winning_move(sight) is not None:
                return WON
        # Whoever moves last in a search looks better than they are, so each side does once.
        budget = Budget(POSITIONS, stop)
        return (value(sight, side, 1, budget) + value(sight, side, 2, budget)) // 2
    except Exhausted:
        return standing(sight, side)


def fifth_moves(
    sight: Sight, points: Sequence[int], dice: Random, stop: ShouldStop
) -> list[tuple[int, int]]:
    """The most appealing points with black's advantage after each, the best first."""
    tried = by_appeal(sight, BLACK, points, dice)[:STONES_WEIGHED]
    weighed = [(point, -advantage(sight.after(BLACK, point), WHITE, stop)) for point in tried]
    return sorted(weighed, key=lambda each: -each[1])
