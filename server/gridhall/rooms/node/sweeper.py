"""A node's periodic sweeps over rooms. Every node does them all, which head checks make safe."""

import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.log.indexes import DEADLINES, KEPT, UNUSED
from gridhall.rooms.node.archive import Archive
from gridhall.rooms.node.registry import Registry
from gridhall.runtime.policy import Policy
from gridhall.runtime.tasks import every
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import Logs
from gridhall.wire.refusal import Refusal

LOOK_AHEAD_MS = 2500
"""A room is loaded and woken this long before its deadline."""
MOST_IDLE_ROOMS = 256
"""Where rooms come and go quickly, keeping them all would spread the live ones over the heap."""
ROUNDS_PER_CHECK = 16
ROUND_SECONDS = 0.25
SWEEP_LIMIT = 1000
_HOUR_MS = 3600 * 1000


@dataclass(eq=False)
class Sweeper:
    rooms: Registry
    archive: Archive
    logs: Logs
    heartbeat: Heartbeat
    policy: Policy
    _round: int = 0
    _empty_since: dict[str, float] = field(default_factory=dict)

    def chores(self) -> list[Coroutine[Any, Any, None]]:
        return [
            every(1, self._load_rooms_with_deadlines),
            every(ROUND_SECONDS, self._check_heads),
            every(1, self._unload_idle_rooms),
            every(5, self._delete_expired_rooms),
        ]

    async def _load_rooms_with_deadlines(self) -> None:
        for code, _ in await self.logs.top(DEADLINES, self.heartbeat.now() + LOOK_AHEAD_MS):
            self._empty_since.pop(code, None)
            self.rooms.room(code).loop.doubt()

    async def _check_heads(self) -> None:
        """Pub/sub is only a hint, so each quiet room is compared with its log now and then."""
        self._round += 1
        now = self.heartbeat.now()
        for room in self.rooms.loaded.values():
            if room.loaded and (room.keys.bucket + self._round) % ROUNDS_PER_CHECK == 0:
                room.copy.dedupe.age(now)
                if room.members and now - room.copy.time > 1000:
                    room.loop.doubt()

    async def _unload_idle_rooms(self) -> None:
        now, rooms = time.monotonic(), self.rooms.loaded
        self._empty_since = {
            code: self._empty_since.get(code, now)
            for code, room in rooms.items()
            if not room.members
        }
        latest_first = sorted(self._empty_since.items(), key=itemgetter(1), reverse=True)
        for place, (code, since) in enumerate(latest_first):
            was_empty_before = since < now
            is_surplus = place >= MOST_IDLE_ROOMS and was_empty_before
            is_stale = now - since >= self.policy.idle_seconds
            if (is_surplus or is_stale) and rooms[code].deserted:
                rooms[code].close()

    async def _delete_expired_rooms(self) -> None:
        lifetimes = {UNUSED: self.policy.keep_unused_hours, KEPT: self.policy.retention_days * 24}
        for index, hours in lifetimes.items():
            if hours:
                latest = self.heartbeat.now() - int(hours * _HOUR_MS)
                await self.archive.expire(index, latest, SWEEP_LIMIT, self._parent_of)

    async def _parent_of(self, code: str) -> str | None:
        try:
            room = await self.rooms.read(RoomKeys(code))
        except Refusal as refusal:
            if refusal.code != "no_such_room":
                raise
            return None
        return room.kind.parent(room.state) if room else None
