"""The ground that a solver works on, and the record that it keeps."""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from gridhall.kind import Point
from gridhall.maze.grid import Grid
from gridhall.maze.heuristic import estimates_for
from gridhall.maze.labeller import Labeller

Path: TypeAlias = "array[int] | None"

RIGHT, UP, LEFT, DOWN = (1, 0), (0, -1), (-1, 0), (0, 1)
DIAGONALS = ((1, -1), (-1, -1), (-1, 1), (1, 1))
DIRECTIONS = (RIGHT, UP, LEFT, DOWN, *DIAGONALS)

# Costs are counted in whole units, so that equal ones tie exactly whatever order they were
# added in. The ratio of these two is √2 to eleven places.
STRAIGHT, SLANTED = 470_832, 665_857

_IS_OPEN = bytes([0] + [1] * 255)


class Search:
    """One solve. A tile is its number, `y * width + x`, so a neighbour is one addition away."""

    def __init__(self, grid: Grid, diagonal: bool, labelled: bool) -> None:
        self._grid, self._diagonal = grid, diagonal
        self.unit = STRAIGHT if diagonal else 1
        """What a straight step onto a plain tile costs."""
        self.costs = b"".join(grid.rows)
        self.exits = _exits(grid, diagonal)
        """For each tile, a bit for each of `DIRECTIONS` in which one can leave it."""
        self.start = grid.start[1] * grid.width + grid.start[0]
        self.goals = dict.fromkeys(y * grid.width + x for x, y in grid.goals)
        self.parents = array("I", [0]) * len(self.costs)
        self.parents[self.start] = self.start
        self.visited = array("I")
        self.labeller = Labeller(self.visited, len(self.costs)) if labelled else None

    def steps(self, *order: Point) -> list[tuple[int, ...]]:
        """For each value of `exits`, the offsets of the neighbours. Diagonals come last."""
        return [tuple(step for step, _ in moves) for moves in self.moves(*order)]

    def moves(self, *order: Point) -> list[tuple[tuple[int, int], ...]]:
        """Like `steps`, with what each step costs on a plain tile."""
        width = self._grid.width
        moves = [
            (
                1 << DIRECTIONS.index((dx, dy)),
                (dy * width + dx, SLANTED if dx and dy else self.unit),
            )
            for dx, dy in order + DIAGONALS
        ]
        return [
            tuple(move for bit, move in moves if exits & bit)
            for exits in range(256 if self._diagonal else 16)
        ]

    def estimates(self) -> "array[int]":
        return estimates_for(self._grid, self.unit, SLANTED if self._diagonal else 2 * self.unit)

    def path_to(self, tile: int) -> "array[int]":
        """Follow parents back to the start, or to the goal that the tile was reached from."""
        path = array("I", [tile])
        while self.parents[tile] != tile:
            path.append(tile := self.parents[tile])
        return path[::-1]

    def cost(self, path: Sequence[int]) -> float:
        width = self._grid.width
        straight = slanted = 0
        for here, there in pairwise(path):
            if here % width == there % width or here // width == there // width:
                straight += self.costs[there]
            else:
                slanted += self.costs[there]
        return straight + slanted * math.sqrt(2) if slanted else straight


def _exits(grid: Grid, diagonal: bool) -> bytes:
    # The whole grid is one integer with a byte a tile, so a shift looks at every tile's
    # neighbour at once. A column of walls keeps the rows apart meanwhile.
    stride = grid.width + 1
    ground = int.from_bytes(b"\0".join(grid.rows).translate(_IS_OPEN), "little")

    def open_at(dx: int, dy: int) -> int:
        bits = 8 * (dy * stride + dx)
        return ground & (ground >> bits if bits > 0 else ground << -bits)

    exits = 0
    for bit, (dx, dy) in enumerate(DIRECTIONS if diagonal else DIRECTIONS[:4]):
        way = open_at(dx, dy)
        if dx and dy:
            way &= open_at(dx, 0) & open_at(0, dy)
        exits |= way << bit
    padded = exits.to_bytes(stride * grid.height, "little")
    return b"".join(padded[at : at + grid.width] for at in range(0, len(padded), stride))
