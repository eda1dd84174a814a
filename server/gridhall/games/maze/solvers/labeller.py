"""Keeps the labels of a search that someone will watch."""

from array import array

from gridhall.games.maze.solvers import containers
from gridhall.games.maze.solvers.trace import Frontier, Labels


class Labeller:
    """A solver notes each tile that it puts on the frontier. Ranks are worked out afterwards."""

    def __init__(self, tiles: int, unit: int) -> None:
        """`unit` is a plain step's cost."""
        self.made = array("I")
        """How many labels there were as each step began."""
        self._tiles = array("I")
        self._distances = array("f")
        self._estimates = array("f")
        self._ranking = containers.Ranking()
        self._depths = array("i", [-1]) * tiles
        self._sides = array("B")
        self._parents = array("I")
        self._unit = float(unit)

    def begin_step(self) -> None:
        containers.append(self.made, len(self._tiles))

    def queued(self, queue: "array[int]") -> None:
        """Label a whole breadth-first search, a ring at a time, once `made` is complete."""
        self._tiles.extend(queue)
        ring, end, distance = 0, 1, 0
        while ring < len(queue):
            self._distances.extend(array("f", [distance]) * (end - ring))
            # The next ring is all that had been found when the step after this one's last began.
            ring, end = end, self.made[end] if end < len(self.made) else len(queue)
            distance += 1

    def counted(self, tile: int, parent: int, side: int | None = None) -> None:
        """Label a tile as one step further than its parent, or with 0 if it is its own."""
        self._depths[tile] = depth = self._depths[parent] + 1
        containers.append(self._tiles, tile)
        containers.append(self._distances, depth)
        if side is not None:
            self._sides.append(side)

    def weighed(self, tile: int, distance: int, priority: int, estimate: int) -> None:
        """Label a tile with what a best-first search goes by."""
        containers.append(self._tiles, tile)
        containers.append(self._distances, distance / self._unit)
        containers.append(self._estimates, estimate / self._unit)
        self._ranking.add(tile, priority, estimate)

    def weighed_evenly(self, tiles: list[int], distances: list[int], estimates: list[int]) -> None:
        """`weighed` for a whole search in which every step costs 1."""
        self._tiles.fromlist(tiles)
        self._distances.extend(array("f", distances))
        self._estimates.extend(array("f", estimates))
        for tile, distance, estimate in zip(tiles, distances, estimates, strict=True):
            self._ranking.add(tile, distance + estimate, estimate)

    def jumped_from(self, parent: int) -> None:
        """Say where the tile that was labelled last was reached from."""
        self._parents.append(parent)

    def labels(self, frontier: Frontier, steps: int, *, has_estimates: bool) -> Labels:
        made = self.made + array("I", [len(self._tiles)]) * (steps + 1 - len(self.made))
        return Labels(
            self._tiles,
            self._distances,
            self._ranks(frontier),
            made,
            self._estimates if has_estimates else None,
            self._sides or None,
            self._parents or None,
        )

    def _ranks(self, frontier: Frontier) -> "array[int]":
        if frontier == "heap":
            return self._ranking.ranks()
        ranks = containers.numbers(len(self._tiles))
        return ranks[::-1] if frontier == "stack" else ranks
