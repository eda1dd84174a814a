"""A node's budget for messages that have not fully arrived."""

from typing import Protocol


class Holder(Protocol):
    def evict(self) -> None: ...


class Unfinished:
    def __init__(self, budget: int) -> None:
        self._left = budget
        self._held: dict[Holder, int] = {}

    def hold(self, holder: Holder, size: int) -> None:
        """Note what a connection holds now. Over budget, those who began first are evicted."""
        self._left -= size - self._held.get(holder, 0)
        self._held[holder] = size
        if not size:
            del self._held[holder]
        while self._left < 0:
            oldest = next(iter(self._held))
            self._left += self._held.pop(oldest)
            oldest.evict()
