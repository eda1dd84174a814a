"""What nodes share about a room outside its log."""

from collections.abc import Callable, Mapping
from itertools import chain

from msgspec import Struct, msgpack

from gridhall.store.keys import RoomKeys
from gridhall.store.script import Argument, Scripts
from gridhall.wire.refusal import Refusal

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

    def tell(self, room: RoomKeys, note: Note) -> None:
        self._tell.call(room.bucket, [room.head], [note.packed()])

    async def rosters(self, room: RoomKeys) -> dict[str, bytes]:
        """Who is in the room, by node. Dead nodes may be among them."""
        return _by_node(await self._presence(room.bucket, (room.head, room.part("presence"))))

    def exchange_rosters(
        self,
        room: RoomKeys,
        note: Note,
        own: bytes,
        dead: Mapping[str, bytes],
        must_tell: bool,
        subscribed: bool,
        then: Callable[[dict[str, bytes] | Refusal], None],
    ) -> None:
        """Store this node's roster, send the note if asked, and give `then` the other rosters."""
        args: list[Argument] = [note.node, own, note.packed() if must_tell else "", int(subscribed)]
        args += chain.from_iterable(dead.items())
        self._presence.call(
            room.bucket,
            (room.head, room.part("presence")),
            args,
            lambda reply: then(reply if isinstance(reply, Refusal) else _by_node(reply)),
        )


def _by_node(reply: list[bytes]) -> dict[str, bytes]:
    return {reply[at].decode(): reply[at + 1] for at in range(0, len(reply), 2)}
