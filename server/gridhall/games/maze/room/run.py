"""A solver's run as a room remembers it: what to solve, and how far everyone has watched."""

import math

from msgspec import Struct

from gridhall.games.maze.solvers.algorithms import SOLVERS


class Run(Struct, frozen=True):
    """With the grid, this is all that decides a trace."""

    id: int
    algorithm: str
    version: int
    diagonal: bool
    user: str

    @property
    def reproducible(self) -> bool:
        """Whether this release has the very solver that began the run."""
        return self.algorithm in SOLVERS and SOLVERS[self.algorithm].version == self.version


class Playhead(Struct, frozen=True):
    """`step` steps were showing at the time `since`, and `speed` more follow each second."""

    step: int = 0
    since: int = 0
    speed: float = 0
    """0 shows every step at once."""
    playing: bool = True

    def shown(self, now: int, total: int) -> int:
        if not self.playing:
            return min(total, self.step)
        if not self.speed:
            return total
        return min(total, self.step + int(max(0, now - self.since) * self.speed / 1000))

    def seconds_until(self, step: int, now: int) -> float:
        """How long it is until that many steps are showing."""
        if not self.playing:
            return math.inf
        if not self.speed:
            return 0
        return (step - self.step) / self.speed - (now - self.since) / 1000
