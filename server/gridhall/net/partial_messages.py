"""A node's budget for messages that have not fully arrived."""

from collections.abc import Callable


class PartialMessages:
    def __init__(self, budget: int) -> None:
        self._left = budget
        self._held: dict[Callable[[], None], int] = {}

    def hold(self, evict: Callable[[], None], size: int) -> None:
        """Note what the owner of `evict` holds now. Over budget, those who began first must go."""
        self._left -= size - self._held.get(evict, 0)
        self._held[evict] = size
        if not size:
            del self._held[evict]
        while self._left < 0:
            evict_oldest = next(iter(self._held))
            self._left += self._held.pop(evict_oldest)
            evict_oldest()
