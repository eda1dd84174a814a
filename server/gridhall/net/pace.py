"""How fast one connection may send."""

import time

from gridhall.net.bucket import Bucket
from gridhall.net.limits import Limits
from gridhall.runtime.settings import KIB

REQUEST_BURST_SECONDS = 5
BYTE_BURST_SECONDS = 10
PAUSE_SECONDS = 1.0
"""Long enough for requests that were sent before a refusal was seen to have arrived."""


class Pace:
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
