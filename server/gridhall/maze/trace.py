"""What a solver did, in a form that can be replayed up to any step."""

from array import array

from msgspec import Struct


class Labels(Struct, frozen=True):
    """Each time that a tile was put on the frontier, in order. A tile's later label wins."""

    tiles: "array[int]"
    distances: "array[float]"
    made: "array[int]"
    """How many labels there were after each number of steps, from 0 steps."""

    def during(self, first: int, end: int) -> slice:
        """The labels that steps `first` up to `end` made. The start's goes with step 0."""
        return slice(self.made[first] if first else 0, self.made[end])


class Trace(Struct, frozen=True):
    """Tiles are numbered `y * width + x`. One step visits one tile."""

    visited: "array[int]"
    path: "array[int]"
    length: float | None
    """What the path costs, or None where there is no path."""
    labels: Labels | None

    def distances(self, steps: int) -> dict[int, float]:
        """Each labelled tile's distance after that many steps."""
        if self.labels is None:
            return {}
        made = self.labels.during(0, steps)
        labels = zip(self.labels.tiles[made], self.labels.distances[made], strict=True)
        return {tile: int(far) if far.is_integer() else far for tile, far in labels}
