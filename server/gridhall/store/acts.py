"""What moderators have done, and the rooms that they have taken off the lists."""

from collections.abc import Sequence

from msgspec import Struct, msgpack

from gridhall.store.keys import GLOBAL, key
from gridhall.store.script import Scripts

_ACTS, _UNLISTED = [key(GLOBAL, "acts")], [key(GLOBAL, "unlisted")]


class Act(Struct, frozen=True, kw_only=True):
    time: int
    by: str | None
    """None for the operator."""
    act: str
    user: str | None = None
    room: str | None = None
    text: str | None = None
    """The line that was deleted, or the name that was reset."""
    reason: str = ""


class Acts:
    def __init__(self, scripts: Scripts) -> None:
        self._write = scripts("write", replicated=True)
        self._lookup = scripts("lookup")

    async def record(self, act: Act) -> None:
        await self._write(GLOBAL, _ACTS, ("LPUSH", msgpack.encode(act)))

    async def latest(self, start: int, most: int) -> list[Act]:
        acts = await self._lookup(GLOBAL, _ACTS, ("LRANGE", start, start + most - 1))
        return [msgpack.decode(act, type=Act) for act in acts]

    async def set_listed(self, room: str, listed: bool) -> None:
        await self._write(GLOBAL, _UNLISTED, ("SREM" if listed else "SADD", room))

    async def listable(self, rooms: Sequence[str]) -> list[str]:
        marks = await self._lookup(GLOBAL, _UNLISTED, ("SMISMEMBER", *rooms)) if rooms else ()
        return [room for room, unlisted in zip(rooms, marks, strict=True) if not unlisted]
