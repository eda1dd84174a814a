"""The ground that a solver works on, and the record that it keeps."""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias, TypeVar

from gridhall.games.maze.grid import MAX_COST, OPEN, Grid
from gridhall.games.maze.solvers.heuristic import estimates_for
from gridhall.games.maze.solvers.labeller import Labeller
from gridhall.rooms.kind import Point

Path: TypeAlias = "array[int] | None"
Step = TypeVar("Step")
Steps: TypeAlias = list[tuple[tuple[int, int], ...]]

RIGHT, UP, LEFT, DOWN = (1, 0), (0, -1), (-1, 0), (0, 1)
DIAGONALS = ((1, -1), (-1, -1), (-1, 1), (1, 1))
DIRECTIONS = (RIGHT, UP, LEFT, DOWN, *DIAGONALS)
WAYS = {direction: way for way, direction in enumerate(DIRECTIONS, 1)}
"""A way is a direction's number, from 1. It can index a list, which is quicker than a dict."""

# Costs are counted in whole units, so that equal ones tie exactly whatever order they were
# added in. The ratio of these two is √2 to eleven places.
STRAIGHT, SLANTED = 470_832, 665_857

_IS_OPEN = bytes([0] + [1] * 255)


class Search:
    """One solve. A tile is its number, `y * width + x`, so a neighbour is one addition away."""

    def __init__(self, grid: Grid, diagonal: bool, labelled: bool) -> None:
        self._grid, self.diagonal = grid, diagonal
        self.unit = STRAIGHT if diagonal else 1
        """What a straight step onto a plain tile costs."""
        self.costs = b"".join(grid.rows)
        self.exits = _exits(grid, diagonal)
        """For each tile, a bit for each of `DIRECTIONS` in which one can leave it."""
        self.start = grid.start[1] * grid.width + grid.start[0]
        self.goals = dict.fromkeys(y * grid.width + x for x, y in grid.goals)
        self.came: list[Any] = [None] * len(self.costs)
        """The way by which each tile was entered: 0 where a search begins, None until then."""
        self.visited = array("I")
        self.labeller = Labeller(len(self.costs)) if labelled else None

    def offset(self, direction: Point) -> int:
        return direction[1] * self._grid.width + direction[0]

    def steps(self, *order: Point) -> Steps:
        """For each value of `exits`, each neighbour's offset and way. Diagonals come last."""
        return self._by_exits({to: (self.offset(to), WAYS[to]) for to in order + DIAGONALS})

    def steps_onward(self, *order: Point) -> list[Steps]:
        """For each value of `came`, the `steps` without the one that leads straight back."""
        steps = self.steps(*order)
        backs = [0, *(_bit((-dx, -dy)) for dx, dy in DIRECTIONS)]
        return [[steps[exits & ~back] for exits in range(len(steps))] for back in backs]

    def moves(self, *order: Point) -> list[tuple[tuple[int, int, int], ...]]:
        """Like `steps`, with what each step costs on a plain tile."""
        return self._by_exits(
            {
                to: (self.offset(to), WAYS[to], SLANTED if to in DIAGONALS else self.unit)
                for to in order + DIAGONALS
            }
        )

    def _by_exits(self, per_direction: dict[Point, Step]) -> list[tuple[Step, ...]]:
        moves = [(_bit(direction), move) for direction, move in per_direction.items()]
        return [
            tuple(move for bit, move in moves if exits & bit)
            for exits in range(256 if self.diagonal else 16)
        ]

    def estimates(self) -> "array[int]":
        return estimates_for(self._grid, self.unit, SLANTED if self.diagonal else 2 * self.unit)

    def path_to(self, tile: int) -> "array[int]":
        """Retrace the steps to the start, or to the goal that the tile was reached from."""
        path, came, offsets = array("I", [tile]), self.came, [0, *map(self.offset, DIRECTIONS)]
        while way := came[tile]:
            path.append(tile := tile - offsets[way])
        return path[::-1]

    def cost(self, path: Sequence[int]) -> float:
        dearer = range(OPEN + 1, MAX_COST + 1)
        if not (self.diagonal or any(cost in self.costs for cost in dearer)):
            return len(path) - 1  # Every step costs 1.
        width = self._grid.width
        straight = slanted = 0
        for here, there in pairwise(path):
            if here % width == there % width or here // width == there // width:
                straight += self.costs[there]
            else:
                slanted += self.costs[there]
        return straight + slanted * math.sqrt(2) if slanted else straight


def _bit(direction: Point) -> int:
    return 1 << DIRECTIONS.index(direction)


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
