"""The ground that a solver works on, and the record that it keeps."""

import math
from array import array
from collections.abc import Iterable, Sequence
from itertools import pairwise

from gridhall.kind import Point
from gridhall.maze.grid import Grid
from gridhall.maze.trace import Labels, Trace

RIGHT, UP, LEFT, DOWN = (1, 0), (0, -1), (-1, 0), (0, 1)
DIAGONALS = ((1, -1), (-1, -1), (-1, 1), (1, 1))


class Search:
    """One solve. Tiles are indices into a flat grid with a wall around it, so that a
    neighbour is one addition away and needs no bounds check.
    """

    def __init__(self, grid: Grid, diagonal: bool) -> None:
        self._width = grid.width
        self._stride = grid.width + 2
        self._diagonal = diagonal
        border = bytes(self._stride + 1)
        self.costs = border + bytes(2).join(grid.rows) + border
        self.start = self._index(grid.start)
        self.goals = frozenset(map(self._index, grid.goals))

        self._parents = array("I", [0]) * len(self.costs)
        self._depths = array("f", [0]) * len(self.costs)
        self._visited = array("I")
        self._labels = Labels(array("I", [self.start]), array("f", [0]), array("I"))

    def moves(self, *order: Point) -> list[tuple[int, int, int]]:
        """For each direction, the offset of the neighbour and of two tiles that must be open.

        Those two keep a diagonal step from cutting a corner. Diagonals come last.
        """
        directions = order + DIAGONALS if self._diagonal else order
        return [(dy * self._stride + dx, dx, dy * self._stride) for dx, dy in directions]

    def visit(self, tile: int) -> float:
        """Record a step, and give the tile's distance."""
        self._visited.append(tile)
        self._labels.made.append(len(self._labels.tiles))
        return self._depths[tile]

    def reach(self, tile: int, parent: int, distance: float) -> None:
        """Record that the tile has been put on the frontier."""
        self._parents[tile] = parent
        self._depths[tile] = distance
        self._labels.tiles.append(tile)
        self._labels.distances.append(distance)

    def trace(self, goal: int | None, labelled: bool) -> Trace:
        """The record of a search that has ended at `goal`, or without one."""
        path = self._path_to(goal) if goal else []
        labels = None
        if labelled:
            made = self._labels.made + array("I", [len(self._labels.tiles)])
            labels = Labels(self._unpadded(self._labels.tiles), self._labels.distances, made)
        length = self._cost(path) if path else None
        return Trace(self._unpadded(self._visited), self._unpadded(path), length, labels)

    def _path_to(self, goal: int) -> list[int]:
        path = [goal]
        while path[-1] != self.start:
            path.append(self._parents[path[-1]])
        return path[::-1]

    def _cost(self, path: Sequence[int]) -> float:
        straight = slanted = 0
        for here, there in pairwise(path):
            if abs(there - here) in (1, self._stride):
                straight += self.costs[there]
            else:
                slanted += self.costs[there]
        return straight + slanted * math.sqrt(2) if slanted else straight

    def _index(self, at: Point) -> int:
        return (at[1] + 1) * self._stride + at[0] + 1

    def _unpadded(self, tiles: Iterable[int]) -> "array[int]":
        stride, shift = self._stride, self._width + 1
        return array("I", (tile - 2 * (tile // stride) - shift for tile in tiles))
