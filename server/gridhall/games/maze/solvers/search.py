"""The ground that a solver works on, and the record that it keeps."""

import math
from array import array
from collections.abc import MutableSequence, Sequence
from itertools import pairwise
from typing import TypeAlias, TypeVar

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
ORIGIN = len(WAYS) + 1
"""Stands for a way where a search begins."""

# Costs are counted in whole units, so that equal ones tie exactly whatever order they were
# added in. The ratio of these two is √2 to eleven places.
STRAIGHT, SLANTED = 470_832, 665_857

_STALE = {
    way: sum(1 << bit for bit, (dx, dy) in enumerate(DIRECTIONS) if abs(x + dx) + abs(y + dy) <= 1)
    for (x, y), way in WAYS.items()
}
"""For each way in, the exits back to the tile before, or to those a straight step from that."""
_IS_OPEN = bytes([0] + [1] * 255)


class Search:
    """One solve. A tile is its number, `y * width + x`, so a neighbour is one addition away."""

    def __init__(self, grid: Grid, diagonal: bool, labelled: bool) -> None:
        # Compiled solvers check no index, so they must be able to trust these.
        (x, y), widths = grid.start, set(map(len, grid.rows))
        if len(widths) > 1 or not (0 <= x < grid.width and 0 <= y < grid.height):
            raise ValueError("A grid must be a rectangle with its start inside.")
        self._grid, self.diagonal = grid, diagonal
        self.unit = STRAIGHT if diagonal else 1
        """What a straight step onto a plain tile costs."""
        self.costs = b"".join(grid.rows)
        self.exits = _exits(grid, diagonal)
        """For each tile, a bit for each of `DIRECTIONS` in which one can leave it."""
        self.start = y * grid.width + x
        self.goals = dict.fromkeys(y * grid.width + x for x, y in grid.goals)
        self.came: MutableSequence[int] = bytearray(len(self.costs))
        """The way by which each tile was entered, or `ORIGIN`; 0 until it is reached."""
        self.visited = array("I")
        self.labeller = Labeller(len(self.costs), self.unit) if labelled else None

    @property
    def is_even(self) -> bool:
        """Whether every step costs 1."""
        dearer = range(OPEN + 1, MAX_COST + 1)
        return not (self.diagonal or any(cost in self.costs for cost in dearer))

    def exits_until_goals(self) -> bytearray:
        """`exits`, but none from a goal, so that only a tile with none need be looked up."""
        exits = bytearray(self.exits)
        for goal in self.goals:
            exits[goal] = 0
        return exits

    def offset(self, direction: Point) -> int:
        return direction[1] * self._grid.width + direction[0]

    def steps(self, *order: Point) -> Steps:
        """For each value of `exits`, each neighbour's offset and way. Diagonals come last."""
        return self._by_exits({to: (self.offset(to), WAYS[to]) for to in order + DIAGONALS})

    def moves(self, *order: Point) -> list[tuple[tuple[int, int, int], ...]]:
        """Like `steps`, with what each step costs on a plain tile."""
        return self._by_exits(
            {
                to: (self.offset(to), WAYS[to], SLANTED if to in DIAGONALS else self.unit)
                for to in order + DIAGONALS
            }
        )

    def onward(self, by_exits: list[Step]) -> list[list[Step]]:
        """For each value of `came`, the `steps` or `moves` that can find a better way to a tile."""
        masks = [~_STALE.get(way, 0) for way in range(ORIGIN + 1)]
        return [[by_exits[exits & mask] for exits in range(len(by_exits))] for mask in masks]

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
        while (way := came[tile]) != ORIGIN:
            path.append(tile := tile - offsets[way])
        return path[::-1]

    def cost(self, path: Sequence[int]) -> float:
        if self.is_even:
            return len(path) - 1
        width = self._grid.width
        straight = slanted = 0
        for here, there in pairwise(path):
            if here % width == there % width or here // width == there // width:
                straight += self.costs[there]
            else:
                slanted += self.costs[there]
        return straight + slanted * math.sqrt(2) if slanted else straight


def shifted(grid: int, offset: int, bit: int = 0) -> int:
    """Of an integer with a byte a tile, each tile gets the byte of the one `offset` further on,
    moved up to that bit.
    """
    bits = 8 * offset - bit
    return grid >> bits if bits > 0 else grid << -bits


def _bit(direction: Point) -> int:
    return 1 << DIRECTIONS.index(direction)


def _without_cut_corners(exits: int) -> int:
    for dx, dy in DIAGONALS:
        if not (exits & _bit((dx, 0)) and exits & _bit((0, dy))):
            exits &= ~_bit((dx, dy))
    return exits


_UNCUT = bytes(map(_without_cut_corners, range(256)))


def _exits(grid: Grid, diagonal: bool) -> bytes:
    # The whole grid is one integer with a byte a tile, so a shift looks at every tile's
    # neighbour at once. A column of walls keeps the rows apart meanwhile.
    stride = grid.width + 1
    ground = int.from_bytes(b"\0".join(grid.rows).translate(_IS_OPEN), "little")
    around = 0
    for bit, (dx, dy) in enumerate(DIRECTIONS if diagonal else DIRECTIONS[:4]):
        around |= shifted(ground, dy * stride + dx, bit)
    padded = (around & 0xFF * ground).to_bytes(stride * grid.height, "little")
    exits = b"".join(padded[at : at + grid.width] for at in range(0, len(padded), stride))
    return exits.translate(_UNCUT) if diagonal else exits
