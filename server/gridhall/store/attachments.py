"""What belongs to a room but not in its log, being too large or not for everyone's eyes."""

from typing import Literal, TypeAlias

from gridhall.store.keys import RoomKeys
from gridhall.store.script import Scripts
from gridhall.wire.refusal import Refusal

Part: TypeAlias = Literal["traces", "guesses"]


class Attachments:
    """Each part is a hash, which is deleted with its room."""

    def __init__(self, scripts: Scripts) -> None:
        self._attach = scripts("attach", replicated=True)
        self._lookup = scripts("lookup")
        self._erase = scripts("erase")

    async def put(self, room: RoomKeys, part: Part, name: str, value: bytes, most: int) -> None:
        """`most` is how many the part may hold."""
        keys = (room.head, room.part(part))
        if not await self._attach(room.bucket, keys, (name, value, most)):
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")

    async def get(self, room: RoomKeys, part: Part, name: str) -> bytes | None:
        value = await self._lookup(room.bucket, [room.part(part)], ("HGET", name))
        return value or None

    async def names(self, room: RoomKeys, part: Part) -> list[str]:
        names = await self._lookup(room.bucket, [room.part(part)], ["HKEYS"])
        return [name.decode() for name in names]

    async def read(self, room: RoomKeys, part: Part) -> dict[str, bytes]:
        flat = await self._lookup(room.bucket, [room.part(part)], ["HGETALL"])
        return {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}

    async def drop(self, room: RoomKeys, part: Part, *names: str) -> None:
        if names:
            await self._erase(room.bucket, [room.part(part)], ("HDEL", *names))
