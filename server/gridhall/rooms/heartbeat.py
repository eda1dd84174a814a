"""This node's heartbeat, and what it brings: Redis's time, the living nodes, and outages.

An outage is any time in which no node could store a move, or that Redis's clock skipped.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from gridhall.store.heartbeats import OUTAGE_MS, SILENCE_MS, STEP_MS, Beat, Heartbeats, Probe
from gridhall.wire.refusal import Refusal

BEAT_SECONDS = 1.0
RETRY_SECONDS = 0.2
FRESH_SECONDS = SILENCE_MS / 1000 - 2
"""Within this of its own beat, a node can be sure that the others do not take it for dead."""
OUTAGES_KEPT = 1000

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
        self.health = Probe(None)
        self._outages: list[tuple[int, int]] = []
        self._noticed: tuple[int, int] | None = None
        """Between which times an outage began that Redis has yet to be told of."""
        self._offset, self._highest_offset = 0.0, float("inf")
        self._calm_from = self._calm_until = 0.0
        self._last_beat = self._tried = float("-inf")
        self._failure: Refusal | None = None
        self._turn = asyncio.Lock()

    def now(self) -> int:
        return int(time.monotonic() * 1000 + self._offset)

    @property
    def fresh(self) -> bool:
        """Whether every outage so far is known here."""
        return self.now() < self._calm_until

    def calm_between(self, since: int, now: int) -> bool:
        """Whether it is certain that there has been no outage in that time."""
        return self._calm_from <= since and now < self._calm_until

    def outages_since(self, since: int) -> tuple[tuple[int, int], ...]:
        return tuple((max(start, since), end) for start, end in self._outages if end > since)

    def suspect_outage(self, earliest: int = 0) -> None:
        """No game's clock is read again before the next beat."""
        self._noticed, self._calm_until = self._noticed or (earliest, self.now()), 0

    async def beat(self) -> None:
        """Beats go one at a time, and all who ask meanwhile share the next."""
        asked = time.monotonic()
        async with self._turn:
            if self._tried < asked:
                try:
                    await self._beat()
                    self._failure, self._tried = None, self._last_beat
                except Refusal as refusal:
                    self.suspect_outage()
                    self.health = Probe(refusal)
                    self._failure, self._tried = refusal, time.monotonic()
            if self._failure:
                raise self._failure.with_traceback(None)

    async def run(self) -> None:
        told = Probe(None)
        while True:
            health = self.health
            if told.trouble and not health.trouble:
                logger.info("Redis is back: moves can be stored again")
            if health.complaint and health.complaint != told.complaint:
                cause = health.trouble and health.trouble.__cause__
                logger.warning("%s%s", health.complaint, f" ({cause})" if cause else "")
            told = health
            await asyncio.sleep(RETRY_SECONDS if health.trouble else BEAT_SECONDS)
            with suppress(Refusal):
                await self.beat()

    async def stop(self) -> None:
        """Tell the others that this node is gone."""
        await self._send(stopping=True, storing=self.fresh)

    async def _beat(self) -> None:
        health = await self._heartbeats.probe()
        if health.trouble:
            self.suspect_outage()
        elif self.fresh and _least_offset(health.time) > self._highest_offset + STEP_MS:
            self.suspect_outage(self.now())  # The clock has been set forward.
        sent, noticed = time.monotonic(), self._noticed
        beat = await self._send(stopping=False, storing=not health.trouble)
        if noticed and not health.trouble:
            self._noticed = None

        was_cut_off = time.monotonic() - self._last_beat >= FRESH_SECONDS
        was_cut_off |= any(end - start >= FRESH_SECONDS * 1000 for start, end in beat.new_outages)
        has_changed = beat.nodes != self.nodes or (self.health.trouble and not health.trouble)
        self.health, self.nodes, self.secret = health, beat.nodes, beat.secret
        self._keep_time(beat, sent)
        if was_cut_off:
            self.unbroken_since = beat.time
        if was_cut_off or has_changed:
            self.on_change()

    async def _send(self, stopping: bool, storing: bool) -> Beat:
        return await self._heartbeats.beat(
            self.node,
            self._last_outage_end(),
            stopping=stopping,
            storing=storing,
            counted=self.now() if self.secret else 0,
            noticed=self._noticed,
        )

    def _keep_time(self, beat: Beat, sent: float) -> None:
        # Redis read its clock between sending and receiving. Moving the offset no further than
        # that demands keeps a slow reply from jolting the clocks of games.
        self._last_beat, self._highest_offset = sent, beat.time + 1 - sent * 1000
        self._offset = min(max(self._offset, _least_offset(beat.time)), self._highest_offset)
        for start, end in beat.new_outages:  # After a failover, one may overlap the last.
            self._outages.append((max(start, self._last_outage_end()), end))
        del self._outages[:-OUTAGES_KEPT]
        self._calm_from = self._last_outage_end()
        self._calm_until = 0 if self._noticed else beat.time + OUTAGE_MS

    def _last_outage_end(self) -> int:
        return self._outages[-1][1] if self._outages else 0


def _least_offset(reading: int) -> float:
    """How far Redis's clock is ahead of ours at least, if it has shown this by now."""
    return reading - time.monotonic() * 1000
