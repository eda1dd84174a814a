"""A board on which stones come and go, with every free point's threats kept up to date.

A side is 0 for black and 1 for white. A line's *code* has two bits for each of the ten cells
around a point, and a point's *combination* has four bits for its shape on each line.
"""

from functools import cache
from random import Random

from gridhall.games.gomoku.engine.patterns import OTHER_SIDE
from gridhall.games.gomoku.engine.search.ratings import BIAS, SUSPECT, rating_of
from gridhall.games.gomoku.engine.search.shapes import (
    FORBIDDEN,
    OPEN_FOUR,
    OPEN_THREE,
    UNSTOPPABLE,
    WIDE_THREE,
    WIN,
    shape_at,
)
from gridhall.games.gomoku.rules.board import EDGE, EMPTY, STONE, Board
from gridhall.rooms.kind import Point

CELLS = 32 * 38
"""Rows of 32 leave room for the largest board, and a rim as wide as a line's reach."""
_RIM = 3
_OFFSETS = [step * away for step in (1, 32, 33, 31) for away in range(-5, 6) if away]
_dice = Random(0)
_KEYS = [_dice.getrandbits(62) for _ in range(2 * CELLS)]


def cell_at(point: Point) -> int:
    return (point[1] + 6) * 32 + point[0]


def point_at(cell: int) -> Point:
    return cell % 32, cell // 32 - 6


class Tables:
    """One rule's shapes and ratings. Few of them ever occur, so each is worked out when it does."""

    def __init__(self, rule: str) -> None:
        self.rule = rule
        self.shapes = zeros(1 << 20)
        self.ratings = zeros(2 << 16)

    def shapes_on(self, code: int) -> int:
        """Black's in the lower four bits, and white's in the upper."""
        if not self.shapes[code]:
            self.shapes[code] = _shapes_on(code, self.rule)
        return self.shapes[code]

    def rating(self, side: int, combination: int) -> int:
        key = side << 16 | combination
        if not self.ratings[key]:
            self.ratings[key] = rating_of(shapes_in(combination), self.rule, side)
        return self.ratings[key]


def _shapes_on(code: int, rule: str) -> int:
    before, after = _arm(code & 1023).rpartition(EDGE)[2], _arm(code >> 10).partition(EDGE)[0]
    line, for_white = before + EMPTY + after, "freestyle" if rule == "renju" else rule
    white = shape_at(line.translate(OTHER_SIDE), len(before), for_white)
    return white << 4 | shape_at(line, len(before), rule)


@cache
def _arm(code: int) -> bytes:
    marks = EMPTY, STONE["black"], STONE["white"], EDGE
    return b"".join([marks[code >> bit & 3] for bit in range(0, 10, 2)])


def zeros(count: int) -> list[int]:
    return [0] * count


def shapes_in(combination: int) -> list[int]:
    return [combination >> bit & 15 for bit in range(0, 16, 4)]


tables_for = cache(Tables)


class Position:
    """Stones must be lifted in the reverse of the order in which they were placed."""

    def __init__(self, board: Board, rule: str, side: int) -> None:
        self.tables = tables_for(rule)
        self.has_fouls, self.has_enclosures = rule == "renju", rule == "caro"
        self.offsets, self.keys = _OFFSETS, _KEYS
        self.stones = [_RIM for _ in range(CELLS)]
        self.codes = zeros(4 * CELLS)
        self.combinations = zeros(2 * CELLS)
        self.ratings = zeros(2 * CELLS)
        """At twice a cell plus a side. 0 where there is a stone."""
        self.counts = zeros(32)
        """How many points offer each threat, at 16 times a side plus the threat."""
        self.totals = [0, 0]
        self.side, self.key, self.free = side, side * _KEYS[0], 0
        self.first, self.end = cell_at((0, 0)), cell_at((board.width, board.height - 1))
        marks = {STONE["black"][0]: 1, STONE["white"][0]: 2}
        for point in board.points():
            self.stones[cell_at(point)] = marks.get(board.cells[board.index(point)], 0)
        for cell in range(self.first, self.end):
            if not self.stones[cell]:
                self._survey(cell)
            elif self.stones[cell] != _RIM:
                self.key ^= self.keys[2 * cell + self.stones[cell] - 1]

    def _survey(self, cell: int) -> None:
        for line in range(4):
            code = 0
            for slot in range(10):
                code |= self.stones[cell + self.offsets[10 * line + slot]] << 2 * slot
            self.codes[4 * cell + line] = code
            for side in range(2):
                shape = self.tables.shapes_on(code) >> 4 * side & 15
                self.combinations[2 * cell + side] |= shape << 4 * line
        self._vacate(cell)

    def play(self, cell: int) -> None:
        self._place(cell, self.side)
        self.pass_turn()

    def take_back(self, cell: int) -> None:
        self.pass_turn()
        self._lift(cell, self.side)

    def pass_turn(self) -> None:
        self.side ^= 1
        self.key ^= self.keys[0]

    def _place(self, cell: int, side: int) -> None:
        self.stones[cell] = side + 1
        self.free -= 1
        self._rate(2 * cell, 0)
        self._rate(2 * cell + 1, 0)
        self._toggle(cell, side)

    def _lift(self, cell: int, side: int) -> None:
        self._toggle(cell, side)
        self._vacate(cell)

    def _vacate(self, cell: int) -> None:
        self.stones[cell] = 0
        self.free += 1
        for side in range(2):
            rating = self.tables.rating(side, self.combinations[2 * cell + side])
            self._rate(2 * cell + side, rating)

    def _toggle(self, cell: int, side: int) -> None:
        """Taken cells are left as they were, which is right again once they are free."""
        self.key ^= self.keys[2 * cell + side]
        for line in range(4):
            for slot in range(10):
                other = cell - self.offsets[10 * line + slot]
                if self.stones[other]:
                    continue
                code = self.codes[4 * other + line] ^ (side + 1) << 2 * slot
                self.codes[4 * other + line] = code
                both = self.tables.shapes_on(code)
                self._reshape(2 * other, 4 * line, both & 15)
                self._reshape(2 * other + 1, 4 * line, both >> 4)

    def _reshape(self, index: int, shift: int, shape: int) -> None:
        change = (self.combinations[index] >> shift & 15) ^ shape
        if change:
            self.combinations[index] ^= change << shift
            self._rate(index, self.tables.rating(index & 1, self.combinations[index]))

    def _rate(self, index: int, rating: int) -> None:
        old, side = self.ratings[index], index & 1
        self.ratings[index] = rating
        self.counts[16 * side + (old & 15)] -= 1
        self.counts[16 * side + (rating & 15)] += 1
        self.totals[side] += (rating >> 16) - (old >> 16)

    def evaluate(self) -> int:
        """For the side to move."""
        return self.worth_of(0) + self.worth_of(1)

    def worth_of(self, side: int) -> int:
        """What one side's shapes add to that."""
        total = self.totals[side] & 0xFFFFFF if side == self.side else self.totals[side] >> 24
        return total - BIAS * self.free

    def find(self, side: int, threat: int) -> int:
        """A cell where this side may make that threat, or 0."""
        if self.counts[16 * side + threat]:
            for cell in range(self.first, self.end):
                if self.ratings[2 * cell + side] & 15 == threat and not self.is_foul(cell, side):
                    return cell
        return 0

    def is_foul(self, cell: int, side: int) -> bool:
        rating = self.ratings[2 * cell + side]
        if rating & 15 == FORBIDDEN:
            return True
        return rating & SUSPECT != 0 and rating & 15 != WIN and self._is_double_three(cell)

    def _is_double_three(self, cell: int) -> bool:
        """A three is real if a stone that is no five and no foul makes it a straight four."""
        real = 0
        self._place(cell, 0)
        for line in range(4):
            shape = self.combinations[2 * cell] >> 4 * line & 15
            for slot in range(10 if shape in (OPEN_THREE, WIDE_THREE) else 0):
                other = cell + self.offsets[10 * line + slot]
                longer = self.codes[4 * cell + line] | 1 << 2 * slot
                if (
                    self.ratings[2 * other] & 15 == UNSTOPPABLE
                    and self.tables.shapes_on(longer) & 15 == OPEN_FOUR
                    and not self.is_foul(other, 0)
                ):
                    real += 1
                    break
        self._lift(cell, 0)
        return real > 1

    def combinations_of(self, side: int) -> list[int]:
        """Those of the free points."""
        cells = range(self.first, self.end)
        return [self.combinations[2 * cell + side] for cell in cells if not self.stones[cell]]
