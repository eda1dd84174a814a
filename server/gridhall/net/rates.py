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
    """How fast one connection may send. Two `Bucket` objects would double its memory."""

    __slots__ = ("_bytes_full_at", "_limits", "_paused_until", "_requests_full_at")

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._requests_full_at = self._bytes_full_at = self._paused_until = 0.0

    def take(self, size: int) -> bool:
        now, limits = time.monotonic(), self._limits
        requests = max(self._requests_full_at, now) + 1 / limits.requests_per_second
        data = max(self._bytes_full_at, now) + size / KIB / limits.kib_per_second
        if passes := requests <= now + REQUEST_BURST_SECONDS and data <= now + BYTE_BURST_SECONDS:
            self._requests_full_at, self._bytes_full_at = requests, data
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
