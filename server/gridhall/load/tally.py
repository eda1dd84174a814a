"""What one spell of play came to."""

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(slots=True)
class Tally:
    moves: int = 0
    games: int = 0
    """Played to their end."""
    deliveries: int = 0
    """One for each move and each person who saw it, its player included."""
    expected: int = 0
    seconds: float = 0
    generator_seconds: float = 0
    """The CPU time of this process."""
    to_opponent: "array[float]" = field(default_factory=lambda: array("f"))
    to_everyone: "array[float]" = field(default_factory=lambda: array("f"))

    @property
    def missing(self) -> int:
        return self.expected - self.deliveries


def milliseconds(seconds: Sequence[float]) -> dict[str, float]:
    """Percentiles by nearest rank."""
    ordered = sorted(seconds)
    return {
        name: round(1000 * ordered[math.ceil(share * len(ordered)) - 1], 3)
        for name, share in (("p50", 0.5), ("p99", 0.99), ("max", 1))
    }
