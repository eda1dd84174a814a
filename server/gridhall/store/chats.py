"""The last lines said in each room."""

from collections.abc import Awaitable
from enum import IntEnum

from msgspec import Struct

from gridhall.store.keys import RoomKeys
from gridhall.store.logs import DEDUPE_MS
from gridhall.store.node_messages import NodeMessage
from gridhall.store.script import Argument, Scripts

LINES_KEPT = 100
RATE_WINDOW_MS = 10_000


class Line(Struct, frozen=True):
    time: int
    """Rises from line to line, so it also tells a room's lines apart."""
    user: str
    role: str
    text: str


class Reception(IntEnum):
    SAID = 0
    TOO_FAST = 1
    NO_ROOM = 2


class Chats:
    def __init__(self, scripts: Scripts) -> None:
        self._say = scripts("chat_say", replicated=True)
        self._lookup = scripts("lookup")

    def say(
        self, room: RoomKeys, digest: bytes, line: Line, message: NodeMessage, most: int
    ) -> Awaitable[int]:
        """Add a line unless the user has lately said `most`. Gives a `Reception`.

        Redis times the lines, in the order of these calls, whenever they are awaited.
        """
        args: list[Argument] = [digest, line.user, line.role, line.text, message.packed()]
        args += (LINES_KEPT, DEDUPE_MS, most, RATE_WINDOW_MS)
        return self._say(room.bucket, (room.head, room.part("chat"), room.part("said")), args)

    async def lines(self, room: RoomKeys, after: int) -> list[Line]:
        entries = await self._lookup(room.bucket, [room.part("chat")], ("XRANGE", after + 1, "+"))
        return [
            Line(int(stamp.split(b"-")[0]), *(value.decode() for value in fields[1:6:2]))
            for stamp, fields in entries
        ]
