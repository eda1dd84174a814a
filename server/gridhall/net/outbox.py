"""When connections are written to.

A write costs the kernel far more than a frame costs us. So each connection's frames of one tick go
out as one write, and a crowd is served in slices, between which the players' moves get through.
"""

import asyncio
from collections import deque
from typing import Protocol

from prometheus_client import Counter

from gridhall.net.backlogs import Backlogs

SLICE = 48
"""Small, so that in a quick game several moves are ready by the time a spectator's turn comes."""


class Flushable(Protocol):
    def flush(self) -> None: ...


class Outbox:
    def __init__(self, backlog_limit: int, backlogs: Backlogs, dropped_readers: Counter) -> None:
        self.backlogs = backlogs
        self.backlog_limit = backlog_limit
        self.dropped_readers = dropped_readers
        self._loop = asyncio.get_running_loop()
        self._urgent: deque[Flushable] = deque()
        self._soon: deque[Flushable] = deque()
        self._scheduled = False

    def add(self, connection: Flushable, urgent: bool) -> None:
        (self._urgent if urgent else self._soon).append(connection)
        if not self._scheduled:
            self._scheduled = True
            self._loop.call_soon(self._flush)

    def _flush(self) -> None:
        while self._urgent:
            self._urgent.popleft().flush()
        for _ in range(min(SLICE, len(self._soon))):
            self._soon.popleft().flush()
        self._scheduled = bool(self._soon or self._urgent)
        if self._scheduled:
            self._loop.call_soon(self._flush)
