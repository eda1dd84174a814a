"""The rules, with no I/O. A position is the list of its moves, and row 0 is the top."""

from collections.abc import Sequence

from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

WIDTH, HEIGHT = 7, 6


def landing(moves: Sequence[Point], column: int) -> Point:
    if not 0 <= column < WIDTH:
        raise Refusal("off_board", "There is no such column.")
    discs = sum(x == column for x, _ in moves)
    if discs == HEIGHT:
        raise Refusal("occupied", "That column is full.")
    return column, HEIGHT - 1 - discs


def winning_line(moves: Sequence[Point]) -> tuple[Point, ...]:
    """Four in a row that the last move has made, if there are any."""
    (x, y), own = moves[-1], set(moves[::-2])
    for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
        for first in range(-3, 1):
            line = tuple((x + n * dx, y + n * dy) for n in range(first, first + 4))
            if own.issuperset(line):
                return line
    return ()
