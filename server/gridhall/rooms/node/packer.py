"""Packing the rooms that have gone quiet, which would otherwise take eight times the memory."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.log.indexes import KEPT, UNUSED
from gridhall.rooms.log.replica import replay
from gridhall.store.chats import CHATS_TO_PACK
from gridhall.store.keys import BUCKETS, RoomKeys
from gridhall.store.logs import DEDUPE_MS, StoredRoom
from gridhall.store.store import Store
from gridhall.wire.refusal import Refusal

QUIET_MS = DEDUPE_MS + 60_000
"""By then no request is resent. The minute is how far the index of activity may lag."""
SWEEP_SECONDS = 10
ROOMS_PER_BUCKET = 16
"""In one sweep. This spreads the packing of a large old store over half an hour."""
ROOMS_AT_ONCE = 50

logger = logging.getLogger(__name__)


@dataclass
class Packer:
    store: Store
    catalogue: Catalogue

    async def sweep(self, now: int) -> None:
        """Every quiet room, finished or not: an abandoned game takes as much memory."""
        logs, latest = self.store.logs, now - QUIET_MS
        places = list(product(range(BUCKETS), (KEPT, UNUSED)))
        asked = (logs.walk(*place, latest, ROOMS_PER_BUCKET) for place in places)
        found = await asyncio.gather(*asked, return_exceptions=True)
        for place, rooms in zip(places, found, strict=True):
            if rooms and not isinstance(rooms, BaseException):
                with suppress(Refusal):  # A cluster's other shards may still be there.
                    for code, _ in rooms:  # One at a time, so that moves get in between.
                        await self._pack(RoomKeys(code), now)
                    await logs.walk(*place, latest, 0, done=rooms[-1][1])
        for code, _ in await logs.top(CHATS_TO_PACK, latest, ROOMS_PER_BUCKET):
            await self.store.chats.pack(RoomKeys(code))

    async def pack_all(self, now: int) -> int:
        """Those that are finished, however recently, and the quiet ones. Says how many."""
        logs, count = self.store.logs, 0
        codes = [code for index in (KEPT, UNUSED) for code, _ in await logs.top(index)]
        for start in range(0, len(codes), ROOMS_AT_ONCE):
            some = map(RoomKeys, codes[start : start + ROOMS_AT_ONCE])
            count += sum(await asyncio.gather(*(self._pack(keys, now) for keys in some)))
        return count

    async def _pack(self, keys: RoomKeys, now: int) -> bool:
        try:
            stored = await self.store.logs.load(keys, with_digests=False)
            if stored is None or not self._is_at_rest(keys, stored, now):
                return False
            await self.store.chats.pack(keys)
            is_loose = stored.last.seq > stored.packed
            # A kind with checkpoints keeps its log short in that way.
            if is_loose and not self.catalogue[stored.origin.kind].kind.save:
                return await self.store.logs.pack(keys, stored, now)
        except Refusal as refusal:
            if refusal.__cause__:  # Redis is away, which is no fault of this room.
                raise
            logger.warning("room %s was left unpacked: %s", keys.code, refusal)
        except Exception as failure:  # One damaged room must not stop the walk for good.
            logger.warning("room %s was left unpacked: %r", keys.code, failure)
        return False

    def _is_at_rest(self, keys: RoomKeys, stored: StoredRoom, now: int) -> bool:
        room_type = self.catalogue[stored.origin.kind]
        if stored.last.time <= now - DEDUPE_MS:
            return True
        kind = room_type.kind
        return not kind.save and kind.finished(replay(keys.code, stored, room_type).state)
