"""Keeps an address from guessing room codes, and nobody at it from the rooms that they know."""

import asyncio
import math
from collections.abc import Awaitable, Callable

from gridhall.net.rates import Bucket
from gridhall.wire.refusal import Refusal

MISSES_REMEMBERED = 256
REFUSAL_SECONDS = 0.25
"""Every refusal takes this long, so that the time to look a room up does not give it away."""


class Guesses:
    __slots__ = ("_bucket", "_limited", "_missed", "_unanswered")

    def __init__(self, per_minute: float, burst_seconds: float) -> None:
        self._bucket = Bucket(per_minute / 60, burst_seconds)
        self._limited = per_minute < math.inf
        self._missed: dict[str, None] = {}
        self._unanswered: set[str] = set()

    @property
    def full(self) -> bool:
        return self._bucket.full

    def may_try(self, code: str, is_loading: Callable[[str], bool]) -> bool:
        """Hits are refused too, or the answers would still tell which guesses were right."""
        if not self._limited or code in self._missed:
            return True
        # Those on their way to Redis count, or a burst would run up a debt for everyone here.
        self._unanswered = set(filter(is_loading, self._unanswered))
        if allowed := code in self._unanswered or self._bucket.has(1 + len(self._unanswered)):
            self._unanswered.add(code)
        return allowed

    def miss(self, code: str | None) -> None:
        """A dead link is one guess, however often and by however many it is followed."""
        if code not in self._missed:
            self._bucket.charge()
            if code:
                self._missed[code] = None
            if len(self._missed) > MISSES_REMEMBERED:
                del self._missed[next(iter(self._missed))]

    async def require(self, is_known: Awaitable[bool]) -> None:
        """For one who may not guess: refuse them unless the room turns out to be one of theirs."""
        latest = asyncio.get_running_loop().time() + REFUSAL_SECONDS
        if not await is_known:
            await asyncio.sleep(latest - asyncio.get_running_loop().time())
            raise self.refusal()

    def refusal(self) -> Refusal:
        return Refusal(
            "rate_limited",
            "Too many unknown room codes from this address. Try again in {seconds} s.",
            seconds=max(1, math.ceil(self._bucket.seconds_until_one())),
        )
