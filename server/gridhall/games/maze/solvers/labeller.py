"""Keeps the labels of a search that someone will watch."""

from array import array
from collections.abc import Sequence

from gridhall.games.maze.solvers.trace import Frontier, Labels


class Labeller:
    """A solver notes tiles and distances as it goes. The rest is worked out afterwards, in bulk."""

    def __init__(self, tiles: int) -> None:
        self.tiles = array("I")
        self.distances = array("q")
        self.made = array("I")
        """How many labels there were as each step began."""
        self._depths = array("i", [-1]) * tiles
        self._sides = array("B")
        self._parents = array("I")
        self._unit = 1
        self._estimates: list[int] = []
        self._priorities: list[int] = []

    def begin_step(self) -> None:
        self.made.append(len(self.tiles))

    def add(self, tile: int, distance: int) -> None:
        self.tiles.append(tile)
        self.distances.append(distance)

    def add_ring(self, tiles: list[int], distance: int) -> None:
        self.tiles.fromlist(tiles)
        self.distances += array("q", [distance]) * len(tiles)

    def counted(self, tile: int, parent: int, side: int | None = None) -> None:
        """Label a tile as one step further than its parent, or with 0 if it is its own."""
        self._depths[tile] = depth = self._depths[parent] + 1
        self.add(tile, depth)
        if side is not None:
            self._sides.append(side)

    def jumped(self, tile: int, distance: int, parent: int) -> None:
        self.add(tile, distance)
        self._parents.append(parent)

    def weigh(self, estimates: Sequence[int] | None, unit: int, *, counts_distance: bool) -> None:
        """Once a best-first search is over, say what it went by. `unit` is a plain step's cost."""
        self._unit = unit
        self._estimates = [estimates[tile] for tile in self.tiles] if estimates else []
        guesses = self._estimates or bytes(len(self.tiles))
        # A priority is (distance + estimate, estimate, tile) as the digits of one integer.
        per_estimate = len(self._depths)
        per_distance = per_estimate * (max(guesses) + 1) if counts_distance else 0
        per_estimate += per_distance
        self._priorities = [
            distance * per_distance + guess * per_estimate + tile
            for distance, guess, tile in zip(self.distances, guesses, self.tiles, strict=True)
        ]
        self._priorities[0] = 0  # The start is taken first.

    def labels(self, frontier: Frontier, steps: int) -> Labels:
        made = self.made + array("I", [len(self.tiles)]) * (steps + 1 - len(self.made))
        return Labels(
            self.tiles,
            self._in_steps(self.distances.tolist()),
            self._ranks(frontier),
            made,
            self._in_steps(self._estimates) or None,
            self._sides or None,
            self._parents or None,
        )

    def _in_steps(self, costs: list[int]) -> "array[float]":
        unit = self._unit
        return array("f", costs if unit == 1 else [cost / unit for cost in costs])

    def _ranks(self, frontier: Frontier) -> "array[int]":
        labels = range(len(self.tiles))
        if frontier != "heap":
            return array("I", reversed(labels) if frontier == "stack" else labels)
        ranks = array("I", [0]) * len(labels)
        for rank, label in enumerate(sorted(labels, key=self._priorities.__getitem__)):
            ranks[label] = rank
        return ranks
