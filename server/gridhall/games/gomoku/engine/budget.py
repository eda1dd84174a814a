"""A limit on thinking, counted in positions so that it is the same on every machine."""

from collections.abc import Callable
from typing import TypeAlias

ShouldStop: TypeAlias = Callable[[], bool]
"""Asked every so often. Once it says yes, the best answer so far is given."""

_ASK_EVERY = 16


def never() -> bool:
    return False


class Exhausted(Exception):
    pass


class Budget:
    def __init__(self, positions: int, should_stop: ShouldStop) -> None:
        self._left = positions
        self._should_stop = should_stop

    def spend(self) -> None:
        self._left -= 1
        if self._left < 0 or (self._left % _ASK_EVERY == 0 and self._should_stop()):
            self._left = 0
            raise Exhausted
