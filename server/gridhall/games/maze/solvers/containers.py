"""What the solvers spend their time in. Where there is a C compiler, `containers.pyx` stands in.

`array.append` and `heapq` are the quickest that Python has, but they take Python's numbers, and
making those would be most of the work of a compiled solver.
"""

from array import array
from heapq import heapify, heappop, heappush, heappushpop
from operator import getitem

from gridhall.games.maze.solvers.priority import PER_ESTIMATE, PER_PRIORITY, TILE_MASK

COMPILED = False
EMPTY = -1
CROWDED = 1024

append = array.append
"""For arrays of type `I` or `f`."""
item = getitem


def numbers(count: int) -> "array[int]":
    return array("I", range(count))


class Heap:
    """The frontier of a best-first search."""

    def __init__(self, tiles: int) -> None:
        self._entries: list[int] = []
        self._newest = EMPTY
        """It waits outside the heap, because it is often the next to be taken."""
        self._taken = bytearray(tiles)
        self._crowded = CROWDED

    def push(self, tile: int, priority: int, estimate: int) -> None:
        """Add a tile that has not been taken, or move it forward."""
        if self._newest >= 0:
            heappush(self._entries, self._newest)
            if len(self._entries) > self._crowded:
                self._sweep()
        # One integer is smaller than a tuple, and quicker to compare.
        self._newest = priority * PER_PRIORITY + (estimate * PER_ESTIMATE + tile)

    def pop(self) -> int:
        """The tile with the lowest priority, then estimate, then number; or `EMPTY`."""
        entries, taken = self._entries, self._taken
        if self._newest >= 0:
            tile, self._newest = heappushpop(entries, self._newest) & TILE_MASK, EMPTY
        elif entries:
            tile = heappop(entries) & TILE_MASK
        else:
            return EMPTY
        while taken[tile]:
            if not entries:
                return EMPTY
            tile = heappop(entries) & TILE_MASK
        taken[tile] = True
        return tile

    def _sweep(self) -> None:
        """Drop entries that better ones have overtaken, which on open ground is nearly all."""
        self._entries = [entry for entry in self._entries if not self._taken[entry & TILE_MASK]]
        heapify(self._entries)
        self._crowded = 2 * len(self._entries) + CROWDED


class Ranking:
    """Puts all that was ever pushed on a `Heap` in its order, with the start first."""

    def __init__(self) -> None:
        self._entries: list[int] = []

    def add(self, tile: int, priority: int, estimate: int) -> None:
        self._entries.append(priority * PER_PRIORITY + (estimate * PER_ESTIMATE + tile))

    def ranks(self) -> "array[int]":
        """Each entry's place. Equal ones keep the order in which they were added."""
        entries = self._entries
        ranks = array("I", [0]) * len(entries)
        for rank, number in enumerate(sorted(range(1, len(entries)), key=entries.__getitem__), 1):
            ranks[number] = rank
        return ranks
