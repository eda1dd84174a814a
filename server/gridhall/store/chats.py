"""The last lines said in each room."""

from collections.abc import Awaitable, Iterable
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import astuple

from gridhall.store.keys import RoomKeys, index_key
from gridhall.store.logs import DEDUPE_MS
from gridhall.store.node_messages import NodeMessage
from gridhall.store.packed import deflate, inflate
from gridhall.store.script import Argument, Scripts

LINES_KEPT = 100
RATE_WINDOW_MS = 10_000
CHATS_TO_PACK = "chats"
DELETION = "deletion"
"""The role of a line that is none. Its text is the time of a line that has been deleted."""


class Line(Struct, frozen=True):
    time: int
    """Rises from line to line, so it also tells a room's lines apart."""
    user: str
    role: str
    text: str


def deleted_by(lines: Iterable[Line]) -> list[int]:
    return [int(line.text) for line in lines if line.role == DELETION]


class Reception(IntEnum):
    SAID = 0
    TOO_FAST = 1
    NO_ROOM = 2


class Chats:
    def __init__(self, scripts: Scripts) -> None:
        self._say = scripts("chat_say", replicated=True)
        self._read = scripts("chat_read")
        self._pack = scripts("chat_pack")

    def say(
        self, room: RoomKeys, digest: bytes, line: Line, message: NodeMessage, most: int
    ) -> Awaitable[int]:
        """Add a line unless the user has lately said `most`. Gives a `Reception`.

        Redis times the lines, in the order of these calls, whenever they are awaited.
        """
        args: list[Argument] = [digest, line.user, line.role, line.text, message.packed()]
        args += (LINES_KEPT, DEDUPE_MS, most, RATE_WINDOW_MS)
        keys = (room.head, room.part("chat"), room.part("said"), _to_pack(room))
        return self._say(room.bucket, keys, args)

    async def delete(self, room: RoomKeys, time: int, message: NodeMessage) -> None:
        """Nodes read only what is new, so the deletion is said like a line. Packing applies it."""
        await self.say(room, b"deletion %d" % time, Line(0, "", DELETION, str(time)), message, 0)

    async def lines(self, room: RoomKeys, after: int) -> list[Line]:
        packed, loose = await self._both(room, after)
        return [line for line in packed + loose if line.time > after][-LINES_KEPT:]

    async def pack(self, room: RoomKeys) -> None:
        """A stream takes 4 KB from its first line on."""
        packed, loose = await self._both(room, 0)
        gone = deleted_by(loose)
        lines = [line for line in packed + loose if line.time not in gone][-LINES_KEPT:]
        keys = (room.head, room.part("chat"), room.part("packed-chat"), _to_pack(room))
        last = loose[-1].time if loose else 0
        await self._pack(room.bucket, keys, (room.code, last, deflate(list(map(astuple, lines)))))

    async def _both(self, room: RoomKeys, after: int) -> tuple[list[Line], list[Line]]:
        keys = (room.part("chat"), room.part("packed-chat"))
        packed, entries = await self._read(room.bucket, keys, [after])
        loose = [
            Line(int(stamp.split(b"-")[0]), *(value.decode() for value in fields[1:6:2]))
            for stamp, fields in entries
        ]
        return [Line(*each) for each in inflate(packed)] if packed else [], loose


def _to_pack(room: RoomKeys) -> str:
    return index_key(room.bucket, CHATS_TO_PACK)
