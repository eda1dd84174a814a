"""One budget for all the traces in a node's memory. A page that is missed is solved for again."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass

from gridhall.games.maze.live.steps import PAGE_STEPS, Page
from gridhall.runtime.memory import return_free_pages
from gridhall.runtime.settings import MIB

BUDGET_BYTES = 32 * MIB
"""The largest trace is 24 MiB."""


@dataclass(eq=False)
class _Held:
    pages: dict[int, Page]
    places: Callable[[], Collection[int]]
    """The next step of each viewer who has yet to get them all."""
    size: int


class Traces:
    def __init__(self) -> None:
        self._held: dict[object, _Held] = {}
        self.size = 0

    def add(
        self, owner: object, pages: dict[int, Page], places: Callable[[], Collection[int]]
    ) -> None:
        """From now on, pages may vanish from `pages`."""
        self.remove(owner)
        self._held[owner] = _Held(pages, places, sum(page.size for page in pages.values()))
        self.size += self._held[owner].size
        before = self.size
        while self.size > BUDGET_BYTES:
            # Traces that nobody waits for go first, and then the others come to equal shares.
            held = max(self._held.values(), key=lambda each: (_is_spare(each), each.size))
            self._shrink(held, min(self.size - BUDGET_BYTES, math.ceil(held.size / 4)))
        if before - self.size > MIB:
            return_free_pages()

    def remove(self, owner: object) -> None:
        if held := self._held.pop(owner, None):
            self.size -= held.size
            held.pages.clear()
            if held.size > MIB:
                return_free_pages()

    def _shrink(self, held: _Held, excess: int) -> None:
        """The pages that will be wanted last go first."""
        open_pages = {step // PAGE_STEPS for step in held.places()}

        def distance(number: int) -> float:
            return min((number - at for at in open_pages if at <= number), default=math.inf)

        for number in sorted(held.pages, key=distance, reverse=True):
            size = held.pages.pop(number).size
            held.size, self.size, excess = held.size - size, self.size - size, excess - size
            if excess <= 0:
                return


def _is_spare(held: _Held) -> bool:
    return held.size > 0 and not held.places()
