"""Which lines win."""

from collections.abc import Callable
from typing import TypeAlias

from gridhall.gomoku.board import Board, Colour
from gridhall.kind import Point

FIVE = 5

Rule: TypeAlias = Callable[[Board, range, Colour], bool]
"""Whether a run of five or more stones of this colour wins."""

RULES: dict[str, Rule] = {
    "freestyle": lambda _board, _run, _colour: True,
    "standard": lambda _board, run, _colour: len(run) == FIVE,
}


def winning_line(board: Board, rule: str, at: Point, colour: Colour) -> tuple[Point, ...]:
    """The line, from end to end, that a stone here would win with. Empty if there is none."""
    for run in board.runs(at, colour, FIVE):
        if RULES[rule](board, run, colour):
            return tuple(map(board.point, run))
    return ()
