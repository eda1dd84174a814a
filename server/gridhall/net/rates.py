"""How fast anything may be asked for."""

import time
from dataclasses import dataclass

from gridhall.net.limits import Limits
from gridhall.runtime.settings import KIB

REQUEST_BURST_SECONDS = 5
BYTE_BURST_SECONDS = 10
PAUSE_SECONDS = 1.0
"""Long enough for requests that were sent before a refusal was seen to have arrived."""


@dataclass(slots=True)
class Bucket:
    """A token bucket, kept as the time at which it will be full again."""

    _per_second: float
    _burst_seconds: float
    _full_at: float = 0.0

    @property
    def full(self) -> bool:
        return self._full_at <= time.monotonic()

    def has(self, tokens: float = 1) -> bool:
        owed_seconds = max(self._full_at - time.monotonic(), 0)
        return owed_seconds + tokens / self._per_second <= self._burst_seconds

    def seconds_until_one(self) -> float:
        return self._full_at - time.monotonic() + 1 / self._per_second - self._burst_seconds

    def charge(self, tokens: float = 1) -> None:
        """Goes into debt if need be."""
        self._full_at = max(self._full_at, time.monotonic()) + tokens / self._per_second

    def take(self) -> bool:
        if enough := self.has():
            self.charge()
        return enough


class Pace:
    """How fast one connection may send."""

    __slots__ = ("_bytes", "_paused_until", "_requests")

    def __init__(self, limits: Limits) -> None:
        self._requests = Bucket(limits.requests_per_second, REQUEST_BURST_SECONDS)
        self._bytes = Bucket(limits.kib_per_second * KIB, BYTE_BURST_SECONDS)
        self._paused_until = 0.0

    def take(self, size: int) -> bool:
        if passes := self._bytes.has(size) and self._requests.take():
            self._bytes.charge(size)
        return passes

    def seconds_to_wait(self, size: int) -> float:
        """0 if a request may pass. After one that may not, nothing overtakes it for a while."""
        if self._paused_until:
            if (left := self._paused_until - time.monotonic()) > 0:
                return left
            self._paused_until = 0.0
        if self.take(size):
            return 0
        self._paused_until = time.monotonic() + PAUSE_SECONDS
        return PAUSE_SECONDS
