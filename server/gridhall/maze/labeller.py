"""Keeps the labels of a search that someone will watch."""

from array import array
from collections.abc import Sized
from itertools import accumulate

from gridhall.maze.trace import Frontier, Labels


class Labeller:
    def __init__(self, visited: Sized, tiles: int) -> None:
        self._visited = visited
        self._tiles = array("I")
        self._steps = array("I")
        self._distances = array("f")
        self._depths = array("i", [-1]) * tiles
        self._estimates = array("f")
        self._sides = array("B")
        self._priorities: list[int] = []

    def counted(self, tile: int, parent: int, side: int | None = None) -> None:
        """Label a tile as one step further than its parent, or with 0 if it is its own."""
        self._depths[tile] = depth = self._depths[parent] + 1
        self._add(tile, depth)
        if side is not None:
            self._sides.append(side)

    def weighed(self, tile: int, priority: int, distance: float, estimate: float | None) -> None:
        self._add(tile, distance)
        self._priorities.append(priority)
        if estimate is not None:
            self._estimates.append(estimate)

    def _add(self, tile: int, distance: float) -> None:
        self._tiles.append(tile)
        self._steps.append(len(self._visited))
        self._distances.append(distance)

    def labels(self, frontier: Frontier) -> Labels:
        counts = array("I", [0]) * (len(self._visited) + 1)
        for step in self._steps:
            counts[step] += 1
        return Labels(
            self._tiles,
            self._distances,
            self._ranks(frontier),
            array("I", accumulate(counts)),
            self._estimates or None,
            self._sides or None,
        )

    def _ranks(self, frontier: Frontier) -> "array[int]":
        labels = range(len(self._tiles))
        ranks = array("I", reversed(labels) if frontier == "stack" else labels)
        if frontier == "heap":
            for rank, label in enumerate(sorted(labels, key=self._priorities.__getitem__)):
                ranks[label] = rank
        return ranks
