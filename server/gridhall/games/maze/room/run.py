"""A solver's run as a room remembers it: what to solve, and how far everyone has watched."""

import math

from msgspec import Struct

from gridhall.games.maze.lesson.lanes import Lane
from gridhall.games.maze.solvers.algorithms import SOLVERS

LABELLED_TILES = 512 * 512
"""Labels triple a stream, so larger mazes go without."""


class Run(Struct, frozen=True, omit_defaults=True):
    """With the grid, this is all that decides a trace."""

    id: int
    algorithm: str
    version: int
    diagonal: bool
    user: str
    lanes: tuple[Lane, ...] = ()
    """Those of a race, which then decide the traces in place of `algorithm`."""

    @property
    def reproducible(self) -> bool:
        """Whether this release has the very solvers that began the run."""
        used = [(each.algorithm, each.version) for each in self.lanes if each.algorithm]
        used.append((self.algorithm, self.version))
        return all(name in SOLVERS and SOLVERS[name].version == version for name, version in used)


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
