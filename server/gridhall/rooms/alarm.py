"""A room's timer for its deadline."""

import asyncio
from collections.abc import Callable


class Alarm:
    """Most moves push the deadline back, so the timer is left to fire early and is set again."""

    __slots__ = ("_deadline", "_fires_at", "_now", "_ring", "_timer")

    def __init__(self, now: Callable[[], int], ring: Callable[[], None]) -> None:
        self._now = now
        self._ring = ring
        self._deadline = self._fires_at = 0
        self._timer: asyncio.TimerHandle | None = None

    def set(self, deadline: int | None) -> None:
        if self._timer and (deadline is None or deadline < self._fires_at):
            self._timer.cancel()
            self._timer = None
        if deadline is not None:
            self._deadline = deadline
            if not self._timer:
                self._arm()

    def _arm(self) -> None:
        self._fires_at = self._deadline
        delay = max(0, self._deadline - self._now()) / 1000
        self._timer = asyncio.get_running_loop().call_later(delay, self._fire)

    def _fire(self) -> None:
        self._timer = None
        if self._now() < self._deadline:
            self._arm()
        else:
            self._ring()
