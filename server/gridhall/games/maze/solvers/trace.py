"""What a solver did, in a form that can be replayed up to any step."""

from array import array
from typing import Any, Literal, TypeAlias

from msgspec import Struct

Frontier: TypeAlias = Literal["queue", "stack", "heap"]


class Labels(Struct, frozen=True):
    """Each time that a tile was put on the frontier, in order. A tile's later label wins."""

    tiles: "array[int]"
    distances: "array[float]"
    ranks: "array[int]"
    """Of the labels that are on the frontier together, the lowest rank is taken first."""
    made: "array[int]"
    """How many labels there were after each number of steps, from 0 steps."""
    estimates: "array[float] | None" = None
    """The heuristic's guess at the cost from here to a goal."""
    sides: "array[int] | None" = None
    """0 where the distance counts from the start, and 1 where it counts from a goal."""
    parents: "array[int] | None" = None
    """The tile that a jump came from."""

    def during(self, first: int, end: int) -> slice:
        """The labels that steps `first` up to `end` made. The start's goes with step 0."""
        return slice(self.made[first] if first else 0, self.made[end])

    def chunk(self, first: int, end: int) -> dict[str, "array[Any]"]:
        """What steps `first` up to `end` add, by its names on the wire."""
        columns: dict[str, array[Any] | None] = {
            "reached": self.tiles,
            "distances": self.distances,
            "ranks": self.ranks,
            "estimates": self.estimates,
            "sides": self.sides,
            "parents": self.parents,
        }
        made = self.during(first, end)
        chunk = {name: column[made] for name, column in columns.items() if column}
        return chunk | {"made": self.made[first + 1 : end + 1]}


class Trace(Struct, frozen=True):
    """Tiles are numbered `y * width + x`. One step visits one tile."""

    visited: "array[int]"
    path: "array[int]"
    length: float | None
    """What the path costs, or None where there is no path."""
    labels: Labels | None
    frontier: Frontier
    weighted: bool
    """Whether the solver looked at costs while it searched."""

    def distances(self, steps: int) -> dict[int, float]:
        """Each labelled tile's distance after that many steps."""
        if self.labels is None:
            return {}
        made = self.labels.during(0, steps)
        labels = zip(self.labels.tiles[made], self.labels.distances[made], strict=True)
        return {tile: int(far) if far.is_integer() else far for tile, far in labels}
