"""Stored rooms, for those who look after them and do not join them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from typing import NamedTuple

from gridhall.rooms.codes import is_code
from gridhall.rooms.log.indexes import KEPT, UNUSED, all_indexes
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import Logs

ROOMS_AT_ONCE = 50


class Summary(NamedTuple):
    room: str
    kind: str
    events: int
    active: int
    used: bool


class Archive:
    def __init__(self, logs: Logs, lists: Iterable[str]) -> None:
        self._logs = logs
        self._indexes = all_indexes(lists)

    async def summaries(self) -> AsyncIterator[Summary]:
        kept, unused = dict(await self._logs.top(KEPT)), dict(await self._logs.top(UNUSED))
        activity = kept | unused
        codes = sorted(activity, key=activity.__getitem__, reverse=True)
        for start in range(0, len(codes), ROOMS_AT_ONCE):
            some = codes[start : start + ROOMS_AT_ONCE]
            rooms = await asyncio.gather(*(self._logs.load(RoomKeys(code), False) for code in some))
            for code, room in zip(some, rooms, strict=True):
                if room:
                    last = room.last
                    yield Summary(code, room.origin.kind, last.seq, last.time, code in kept)

    async def delete(self, code: str) -> bool:
        return bool(is_code(code)) and await self._logs.delete(RoomKeys(code), self._indexes)

    async def expire(
        self, index: str, latest: int, limit: int, parent_of: Callable[[str], Awaitable[str | None]]
    ) -> None:
        """Delete rooms whose score in the index is at most `latest`, unless it rises meanwhile.
        A room's score is first raised to its parent's.
        """
        expired = await self._logs.top(index, latest, limit)
        for code, _ in expired if index == KEPT else ():
            parent = await parent_of(code)
            if parent and (score := await self._logs.score(RoomKeys(parent), KEPT)):
                await self._logs.postpone(RoomKeys(code), KEPT, score)
        indexes = [index, *self._indexes]
        await asyncio.gather(
            *(self._logs.delete(RoomKeys(code), indexes, latest) for code, _ in expired)
        )
