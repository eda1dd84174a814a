"""A node's periodic chores. Every node does them all, and head checks keep that harmless."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from gridhall.rooms.archive import Archive
from gridhall.rooms.deadlines import LOOK_AHEAD_MS
from gridhall.rooms.indexes import DEADLINES, KEPT, UNUSED
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.rooms.hall import Hall

MOST_IDLE_ROOMS = 256
"""Where rooms come and go quickly, keeping them all would spread the live ones over the heap."""
ROUNDS_PER_CHECK = 16
ROUND_SECONDS = 0.25
SWEEP_LIMIT = 1000
_HOUR_MS = 3600 * 1000

logger = logging.getLogger(__name__)


class Janitor:
    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self._round = 0
        self._empty_since: dict[str, float] = {}
        self.storage_is_full = False

    def chores(self) -> list[Coroutine[Any, Any, None]]:
        return [
            _every(1, self._load_rooms_with_deadlines),
            _every(ROUND_SECONDS, self._check_heads),
            _every(1, self._unload_idle_rooms),
            _every(2, self._measure_storage),
            _every(5, self._delete_expired_rooms),
            _every(ROUND_SECONDS, self._hall.pairing.renew),
            _every(2, self._hall.pairing.sweep),
        ]

    async def _load_rooms_with_deadlines(self) -> None:
        hall = self._hall
        soon = hall.pulse.now() + LOOK_AHEAD_MS
        for code, _ in await hall.store.logs.top(DEADLINES, soon):
            self._empty_since.pop(code, None)
            hall.room(code).loop.doubt()

    async def _check_heads(self) -> None:
        """Pub/sub is only a hint, so each quiet room is compared with its log now and then."""
        self._round += 1
        now = self._hall.pulse.now()
        for room in self._hall.rooms.values():
            if room.loaded and (room.keys.bucket + self._round) % ROUNDS_PER_CHECK == 0:
                room.replica.answers.age(now)
                if room.members and now - room.replica.time > 1000:
                    room.loop.doubt()

    async def _unload_idle_rooms(self) -> None:
        now, rooms = time.monotonic(), self._hall.rooms
        self._empty_since = {
            code: self._empty_since.get(code, now)
            for code, room in rooms.items()
            if not room.members
        }
        latest_first = sorted(self._empty_since.items(), key=itemgetter(1), reverse=True)
        for place, (code, since) in enumerate(latest_first):
            was_empty_before = since < now
            is_surplus = place >= MOST_IDLE_ROOMS and was_empty_before
            is_stale = now - since >= self._hall.policy.idle_seconds
            if (is_surplus or is_stale) and rooms[code].deserted:
                rooms[code].close()

    async def _measure_storage(self) -> None:
        policy = self._hall.policy
        if policy.max_storage_mib:
            full = policy.storage_is_full(await self._hall.store.used_memory())
            if full and not self.storage_is_full:
                logger.warning("storage has reached its cap: new rooms are refused")
            self.storage_is_full = full

    async def _delete_expired_rooms(self) -> None:
        hall = self._hall
        lifetimes = {UNUSED: hall.policy.keep_unused_hours, KEPT: hall.policy.retention_days * 24}
        for index, hours in lifetimes.items():
            if hours:
                latest = hall.pulse.now() - int(hours * _HOUR_MS)
                await Archive(hall.store, hall.catalogue).expire(index, latest, SWEEP_LIMIT)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Refusal:
            pass  # Redis is away, which the heartbeat reports.
        except Exception:
            logger.exception("a periodic chore failed")
        await asyncio.sleep(seconds)
