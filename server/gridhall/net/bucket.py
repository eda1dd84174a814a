"""A token bucket, kept as the time at which it will be full again."""

import time
from dataclasses import dataclass


@dataclass(slots=True)
class Bucket:
    _per_second: float
    _burst_seconds: float
    _full_at: float = 0.0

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
