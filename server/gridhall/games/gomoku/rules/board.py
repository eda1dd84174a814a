"""Stones on a grid. A board knows no rule, and never changes."""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from gridhall.duel.colours import OTHER, Colour
from gridhall.rooms.kind import Point

EMPTY = b"."
EDGE = b"\n"
STONE: dict[Colour, bytes] = {"black": b"X", "white": b"O"}


def colour_of_move(first: Colour, number: int) -> Colour:
    """Moves are numbered from 0, and their colours alternate whoever places them."""
    return OTHER[first] if number % 2 else first


class Board(Struct, frozen=True, gc=False):
    width: int
    height: int
    cells: bytes
    """Row by row, with `EDGE` all round, so that a walk along a line needs no bounds check."""

    @classmethod
    def empty(cls, width: int, height: int) -> "Board":
        rim = EDGE * (width + 2)
        return cls(width, height, rim + (EMPTY * width + EDGE) * height + rim)

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """How far apart neighbouring cells are: along a row, a column and the two diagonals."""
        stride = self.width + 1
        return 1, stride, stride + 1, stride - 1

    def index(self, point: Point) -> int:
        return (point[1] + 1) * (self.width + 1) + point[0] + 1

    def point(self, index: int) -> Point:
        row, x = divmod(index - 1, self.width + 1)
        return x, row - 1

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height

    def is_free(self, point: Point) -> bool:
        """A point off the board is not."""
        return self.contains(point) and self.cells[self.index(point)] == EMPTY[0]

    def free_points(self) -> int:
        return self.cells.count(EMPTY)

    def stones(self) -> int:
        return self.width * self.height - self.free_points()

    def points(self) -> list[Point]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def with_stone(self, point: Point, colour: Colour) -> "Board":
        return self._with_cell(point, STONE[colour])

    def without_stone(self, point: Point) -> "Board":
        return self._with_cell(point, EMPTY)

    def _with_cell(self, point: Point, cell: bytes) -> "Board":
        cells, index = self.cells, self.index(point)
        return Board(self.width, self.height, cells[:index] + cell + cells[index + 1 :])

    def runs(self, point: Point, colour: Colour, at_least: int) -> list[range]:
        """The cells of each unbroken line of `at_least` stones that a stone here would be in."""
        cells, stone, middle = self.cells, STONE[colour][0], self.index(point)
        found = []
        for step in self.steps:
            before, after = middle - step, middle + step
            while cells[before] == stone:
                before -= step
            while cells[after] == stone:
                after += step
            if after - before > at_least * step:
                found.append(range(before + step, after, step))
        return found

    def lines(self, at_least: int) -> Iterator[range]:
        """The cells of each row, column and diagonal that is so long."""
        cells = self.cells
        for step, start in product(self.steps, range(len(cells))):
            if cells[start] != EDGE[0] and cells[start - step] == EDGE[0]:
                length = cells[start::step].index(EDGE)
                if length >= at_least:
                    yield range(start, start + length * step, step)

    def rows(self) -> list[str]:
        """The board from the top: `X` is black, `O` white and `.` empty."""
        return self.cells.decode().split()

    def label(self, point: Point) -> str:
        """A point as people write it, such as `h8`."""
        return f"{chr(ord('a') + point[0])}{self.height - point[1]}"
