"""This node's heartbeat, and what it brings: Redis's time, the living nodes, and past outages."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable

from gridhall.store.heartbeats import SILENCE_MS, Heartbeats
from gridhall.wire.refusal import Refusal

BEAT_SECONDS = 1.0
RETRY_SECONDS = 0.2
FRESH_SECONDS = SILENCE_MS / 1000 - 2
"""Within this of its own beat, a node can be sure that no outage has begun."""

logger = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, heartbeats: Heartbeats) -> None:
        self._heartbeats = heartbeats
        self.on_change: Callable[[], None] = lambda: None
        """Called when nodes come or go, or this one has been cut off."""
        self.node = secrets.token_hex(6)
        self.nodes: frozenset[str] = frozenset()
        self.secret = b""
        self.unbroken_since = 0
        """Since when this node has been in touch with Redis."""
        self._outages: list[tuple[int, int]] = []
        self._offset = 0.0
        self._last_beat = float("-inf")
        self._calm_from = self._calm_until = 0.0

    def now(self) -> int:
        return int(time.monotonic() * 1000 + self._offset)

    @property
    def fresh(self) -> bool:
        return time.monotonic() - self._last_beat < FRESH_SECONDS

    def calm_between(self, since: int, now: int) -> bool:
        """Whether it is certain that there has been no outage in that time."""
        return self._calm_from <= since and now < self._calm_until

    def outages_since(self, since: int) -> tuple[tuple[int, int], ...]:
        return tuple((max(start, since), end) for start, end in self._outages if end > since)

    async def beat(self, stopping: bool = False) -> None:
        sent = time.monotonic()
        beat = await self._heartbeats.beat(self.node, self._last_outage_end(), stopping)
        # Redis read its clock between sending and receiving. Moving the offset no further than
        # that demands keeps a slow reply from jolting the clocks of games.
        least, most = beat.time - time.monotonic() * 1000, beat.time + 1 - sent * 1000
        self._offset = min(max(self._offset, least), most)
        known = self._last_outage_end()
        self._outages += [outage for outage in beat.new_outages if outage[1] > known]
        was_cut_off, nodes_changed = not self.fresh, beat.nodes != self.nodes
        self.nodes, self.secret, self._last_beat = beat.nodes, beat.secret, sent
        self._calm_from = self._last_outage_end()
        self._calm_until = (sent + FRESH_SECONDS) * 1000 + self._offset
        if was_cut_off:
            self.unbroken_since = beat.time
        if (was_cut_off or nodes_changed) and not stopping:
            self.on_change()

    async def run(self) -> None:
        away = False
        while True:
            await asyncio.sleep(RETRY_SECONDS if away else BEAT_SECONDS)
            try:
                await self.beat()
            except Refusal as refusal:
                if not away:
                    logger.warning("Redis is away: %s", refusal.__cause__ or refusal)
                away = True
            else:
                if away:
                    logger.info("Redis is back")
                    self.on_change()
                away = False

    def _last_outage_end(self) -> int:
        return self._outages[-1][1] if self._outages else 0
