"""A position as the computer sees it: what either side would make at every free point."""

from functools import cache

from msgspec import Struct

from gridhall.duel.colours import COLOURS
from gridhall.games.gomoku.engine import patterns
from gridhall.games.gomoku.engine.grid import (
    CELL_BITS,
    Grid,
    cells_in,
    grid_of,
    patterns_along,
    patterns_in,
    seen_by,
)
from gridhall.games.gomoku.rules import renju
from gridhall.games.gomoku.rules.board import STONE, Board

BLACK, WHITE = 0, 1
_STONES = [STONE[colour] for colour in COLOURS]


class Sight(Struct, frozen=True, gc=False):
    """Points are indexes into the board's cells, and sides are 0 and 1.

    All of one side's patterns are packed in one integer, so that Python can look over the whole
    board in a few operations.
    """

    grid: Grid
    cells: bytes
    packed: tuple[int, int]

    @classmethod
    def of(cls, board: Board, rule: str) -> "Sight":
        grid, black, white = grid_of(board.width, board.height, rule), 0, 0
        for cells, shift, spacing in grid.lines:
            along = patterns_along(board.cells[cells], spacing, rule)
            black |= along[BLACK] << shift
            white |= along[WHITE] << shift
        return cls(grid, board.cells, (black, white))

    @property
    def board(self) -> Board:
        return Board(self.grid.width, self.grid.height, self.cells)

    def after(self, side: int, index: int) -> "Sight":
        grid, before, (black, white) = self.grid, self.cells, self.packed
        after = before[:index] + _STONES[side] + before[index + 1 :]
        for cells, shift, spacing in grid.through[index]:
            old = patterns_along(before[cells], spacing, grid.rule)
            new = patterns_along(after[cells], spacing, grid.rule)
            black ^= (old[BLACK] ^ new[BLACK]) << shift
            white ^= (old[WHITE] ^ new[WHITE]) << shift
        return Sight(grid, after, (black, white))

    def code(self, side: int, index: int) -> int:
        """The four patterns that a stone here would make."""
        return self.packed[side] >> index * CELL_BITS & 0xFFFF

    def codes(self, side: int) -> tuple[int, ...]:
        return self.grid.unpack(self.packed[side].to_bytes(2 * len(self.cells), "little"))

    def fives(self, side: int) -> list[int]:
        bits = self.packed[side]
        return cells_in(bits & bits << 1 & bits << 2 & self.grid.every_pattern)

    def open_fours(self, side: int) -> list[int]:
        """Where a stone would legally make one, or better."""
        bits = self.packed[side]
        return self.legal(side, cells_in(bits & bits << 1 & self.grid.every_pattern))

    def fours(self, side: int, within: int = -1) -> list[int]:
        return self.legal(side, cells_in(self.packed[side] & self.grid.every_pattern & within))

    def threats(self, side: int, within: int = -1) -> list[int]:
        """Where a stone would legally make an open three, or better."""
        bits = self.packed[side]
        strong = bits | bits << 1 & bits << 2
        return self.legal(side, cells_in(strong & self.grid.every_pattern & within))

    def defences(self, side: int, dangers: list[int], pattern: int) -> list[int]:
        """Where one stone would keep the opponent from making the pattern on all these points."""
        common: set[int] | None = None
        for index in dangers:
            for cells, _, _ in self.grid.through[index]:
                line, rule = seen_by(1 - side, self.cells[cells], self.grid.rule)
                place = (index - cells.start) // cells.step
                if patterns.pattern_at(line, place, rule) == pattern:
                    spoilers = patterns.spoilers_at(line, place, rule)
                    found = {index + away * cells.step for away in spoilers}
                    common = found if common is None else common & found
        return self.legal(side, sorted(common or ()))

    def legal(self, side: int, points: list[int]) -> list[int]:
        if side == WHITE or self.grid.rule != "renju":
            return points
        return [index for index in points if not self._is_foul(index)]

    def _is_foul(self, index: int) -> bool:
        if not _may_be_foul(self.code(BLACK, index)):
            return False
        board = self.board
        return renju.foul(board, board.point(index)) is not None


@cache
def _may_be_foul(code: int) -> bool:
    made = patterns_in(code)
    threes = sum(each == patterns.OPEN_THREE for each in made)
    # Two fours on one line count as an open four here.
    fours = made[0] == patterns.OPEN_FOUR or made[1] >= patterns.FOUR
    return fours or threes > 1 or patterns.OVERLINE in made
