"""How fast one connection may send."""

import time

from gridhall.net.limits import Limits
from gridhall.runtime.settings import KIB

REQUEST_BURST_SECONDS = 5
BYTE_BURST_SECONDS = 10
PAUSE_SECONDS = 1.0
"""Long enough for requests that were sent before a refusal was seen to have arrived."""


class Pace:
    """Two token buckets, each kept as the time at which it will be full again."""

    __slots__ = ("_bytes_full_at", "_limits", "_paused_until", "_requests_full_at")

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._requests_full_at = self._bytes_full_at = self._paused_until = 0.0

    def take(self, size: int) -> bool:
        now, limits = time.monotonic(), self._limits
        requests = max(self._requests_full_at, now) + 1 / limits.requests_per_second
        data = max(self._bytes_full_at, now) + size / KIB / limits.kib_per_second
        if requests > now + REQUEST_BURST_SECONDS or data > now + BYTE_BURST_SECONDS:
            return False
        self._requests_full_at, self._bytes_full_at = requests, data
        return True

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
