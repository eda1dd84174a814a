"""What the HTTP endpoints of a node may hold in memory, and how often they may be posted to."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager

from gridhall.net.limits import Limits
from gridhall.net.rates import Bucket
from gridhall.runtime.settings import KIB, MIB
from gridhall.wire.refusal import Refusal

MOST_OPEN = 256
BUDGET_BYTES = 32 * MIB
"""For large bodies, in or out. One address may have half of this, and half of `MOST_OPEN`."""
SMALL_BYTES = 64 * KIB
POST_BURST_SECONDS = 30


class Transfers:
    def __init__(self, limits: Limits) -> None:
        self._open = Counter[bytes]()
        self._held = Counter[bytes]()
        self._freed = asyncio.Event()
        self._posts = defaultdict[Hashable, Bucket](
            lambda: Bucket(limits.posts_per_minute / 60, POST_BURST_SECONDS)
        )

    @contextmanager
    def opened(self, address: bytes) -> Iterator[None]:
        if self._open.total() >= MOST_OPEN or self._open[address] >= MOST_OPEN // 2:
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        self._open[address] += 1
        try:
            yield
        finally:
            self._open -= Counter({address: 1})

    @asynccontextmanager
    async def holding(self, address: bytes, size: int) -> AsyncIterator[None]:
        """While this waits, TCP holds the sender back."""
        size = min(size, BUDGET_BYTES // 2) if size > SMALL_BYTES else 0
        while size > min(BUDGET_BYTES - self._held.total(), BUDGET_BYTES / 2 - self._held[address]):
            self._freed.clear()
            await self._freed.wait()
        self._held[address] += size
        try:
            yield
        finally:
            self._held -= Counter({address: size})
            self._freed.set()

    def pace(self, sender: Hashable, people: int) -> None:
        if not self._posts[sender].has(1 / people):
            raise Refusal("rate_limited", "You are sending too fast. Slow down a little.")
        self._posts[sender].charge(1 / people)

    def forget_idle(self) -> None:
        for sender in [sender for sender, bucket in self._posts.items() if bucket.full]:
            del self._posts[sender]
