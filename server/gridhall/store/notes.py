"""What nodes share about a room outside its log."""

from collections.abc import Mapping
from itertools import chain

from msgspec import Struct, msgpack

from gridhall.store.keys import RoomKeys
from gridhall.store.script import Argument, Scripts

NOTE = b"n"
"""Marks a note on a room's channel. commit.lua marks an entry with e, delete.lua its end with d."""


class Note(Struct, array_like=True):
    node: str
    topic: str
    body: bytes = b""

    def packed(self) -> bytes:
        return NOTE + msgpack.encode(self)


decode_note = msgpack.Decoder(Note).decode


class Notes:
    def __init__(self, scripts: Scripts) -> None:
        self._tell = scripts("tell")
        self._presence = scripts("presence")

    async def tell(self, room: RoomKeys, note: Note) -> None:
        await self._tell(room.bucket, [room.head], [note.packed()])

    async def rosters(self, room: RoomKeys) -> dict[str, bytes]:
        """Who is in the room, by node. Dead nodes may be among them."""
        return await self._exchange(room, [])

    async def exchange_rosters(
        self, room: RoomKeys, note: Note, own: bytes, dead: Mapping[str, bytes]
    ) -> dict[str, bytes]:
        """Store this node's roster, send the note if that changed it, and read all rosters."""
        dropped = chain.from_iterable(dead.items())
        return await self._exchange(room, [note.node, own, note.packed(), *dropped])  # type: ignore[list-item]

    async def _exchange(self, room: RoomKeys, args: list[Argument]) -> dict[str, bytes]:
        reply = await self._presence(room.bucket, (room.head, room.part("presence")), args)
        return dict(zip((node.decode() for node in reply[::2]), reply[1::2], strict=True))
