"""The lines of a board, and the patterns along them, packed for `Sight`."""

import struct
from functools import lru_cache
from typing import NamedTuple

from gridhall.games.gomoku.engine.patterns import OTHER_SIDE, OWN, THEIRS, pattern_at
from gridhall.games.gomoku.rules import shapes
from gridhall.games.gomoku.rules.board import EMPTY, Board

PATTERN_BITS = 4
CELL_BITS = 4 * PATTERN_BITS
"""Each cell has a pattern for each of its four lines."""


class Line(NamedTuple):
    cells: slice
    shift: int
    """The bit at which the pattern of its first cell is kept."""
    spacing: int
    """The bits from there to the next cell's."""


class Grid:
    """What all positions of one size and rule have in common."""

    def __init__(self, width: int, height: int, rule: str) -> None:
        board = Board.empty(width, height)
        size = len(board.cells)
        self.width, self.height, self.rule = width, height, rule
        self.lines: list[Line] = []
        self.through: list[list[Line]] = [[] for _ in range(size)]
        self.every_pattern = int("1000" * 4 * size, 2)
        """The top bit of each."""
        self.in_line_with = [0] * size
        """For each cell, the bits of those that could share a five with it."""
        self.unpack = struct.Struct(f"<{size}H").unpack
        for cells in board.lines(shapes.FIVE):
            self._add(cells, board.steps.index(cells.step))

    def _add(self, cells: range, direction: int) -> None:
        shift = cells.start * CELL_BITS + direction * PATTERN_BITS
        line = Line(slice(cells.start, cells.stop, cells.step), shift, cells.step * CELL_BITS)
        self.lines.append(line)
        for place, index in enumerate(cells):
            self.through[index].append(line)
            for near in cells[max(place - shapes.FIVE + 1, 0) : place + shapes.FIVE]:
                self.in_line_with[index] |= 0xFFFF << near * CELL_BITS


grid_of = lru_cache(maxsize=16)(Grid)


def seen_by(side: int, line: bytes, rule: str) -> tuple[bytes, str]:
    """The line and its rule, as `patterns` wants them for black (0) or white (1)."""
    if side == 0:
        return line, rule
    return line.translate(OTHER_SIDE), "freestyle" if rule == "renju" else rule


@lru_cache(maxsize=1 << 14)
def patterns_along(line: bytes, spacing: int, rule: str) -> tuple[int, int]:
    """Black's and white's patterns at each free place of the line."""
    return _packed(*seen_by(0, line, rule), spacing), _packed(*seen_by(1, line, rule), spacing)


def _packed(line: bytes, rule: str, spacing: int) -> int:
    packed = start = 0
    while (stone := line.find(OWN, start)) >= 0:
        # The opponent's stones cut a line into stretches, which recur far more often than lines.
        start = max(line.rfind(THEIRS, 0, stone), 0)
        end = line.find(THEIRS, stone) + 1 or len(line)
        packed |= _packed_stretch(line[start:end], rule, spacing) << start * spacing
        start = end
    return packed


@lru_cache(maxsize=1 << 14)
def _packed_stretch(stretch: bytes, rule: str, spacing: int) -> int:
    free = (place for place, cell in enumerate(stretch) if cell == EMPTY[0])
    return sum(pattern_at(stretch, place, rule) << place * spacing for place in free)


def cells_in(bits: int) -> list[int]:
    """The cells that have any of these bits."""
    cells = []
    while bits:
        index = (bits.bit_length() - 1) // CELL_BITS
        cells.append(index)
        bits &= (1 << index * CELL_BITS) - 1
    return cells


def patterns_in(code: int) -> list[int]:
    """The four patterns of one cell, the strongest first."""
    return sorted(
        (code >> shift & 0xF for shift in range(0, CELL_BITS, PATTERN_BITS)), reverse=True
    )
