"""A token bucket, kept as the time at which it will be full again."""

import time


class Bucket:
    __slots__ = ("_burst_seconds", "_full_at", "_per_second")

    def __init__(self, per_second: float, burst_seconds: float) -> None:
        self._per_second = per_second
        self._burst_seconds = burst_seconds
        self._full_at = 0.0

    @property
    def full(self) -> bool:
        return self._full_at <= time.monotonic()

    def has(self, tokens: float = 1) -> bool:
        owed_seconds = max(self._full_at - time.monotonic(), 0)
        return owed_seconds + tokens / self._per_second <= self._burst_seconds

    def charge(self, tokens: float = 1) -> None:
        """Goes into debt if need be."""
        self._full_at = max(self._full_at, time.monotonic()) + tokens / self._per_second

    def take(self) -> bool:
        if enough := self.has():
            self.charge()
        return enough
