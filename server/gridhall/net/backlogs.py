"""One budget for all that waits to be sent to a node's slow readers."""

from typing import Protocol


class Reader(Protocol):
    def unsent(self) -> tuple[int, dict[int, int]]:
        """The bytes that wait for it alone, and by `id` the size of each large message."""

    def drop(self) -> None: ...


class Backlogs:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._behind: dict[Reader, None] = {}
        """Longest behind first."""
        self._uncounted = 0

    def grow(self, reader: Reader, size: int, was_behind: bool) -> None:
        if not was_behind:
            self._behind.pop(reader, None)
        self._behind[reader] = None
        self._uncounted += size
        if self._uncounted > self._budget // 8:
            self._count()

    def _count(self) -> None:
        """A message that many wait for, such as a snapshot, is in memory once."""
        total, self._uncounted = 0, 0
        counted: set[int] = set()
        for reader in reversed(list(self._behind)):
            own, large = reader.unsent()
            size = own + sum(large[each] for each in large.keys() - counted)
            if total and total + size > self._budget:
                reader.drop()
                del self._behind[reader]
            elif own or large:
                total += size
                counted.update(large)
            else:
                del self._behind[reader]
