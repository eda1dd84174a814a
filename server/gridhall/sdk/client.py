"""One user on one server."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any, cast

from gridhall.sdk.address import read_code, read_link
from gridhall.sdk.connection import Connection
from gridhall.sdk.room import Role, Room


class Client:
    """Made by `connect`."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.user: str = connection.identity["user"]
        self.token: str = connection.identity["token"]
        """A secret. Pass it to `connect` to be this user again."""

    @property
    def connected(self) -> bool:
        """False while it reconnects. Requests made meanwhile wait."""
        return self._connection.connected

    def now(self) -> int:
        """The server's time, in milliseconds since 1970."""
        return self._connection.now()

    async def create(self, kind: str, /, **settings: Any) -> Room:
        """Make a room, and join it as a player."""
        answer = await self.request("create", kind=kind, settings=settings)
        return await self.join(answer["room"])

    async def join(
        self, room: str | None = None, *, role: Role = "player", key: str | None = None
    ) -> Room:
        """Join by code or link, by default the link that `connect` was given."""
        if room is None or "/" in room:
            link = self._connection.address if room is None else read_link(room)
            code, key = link.room, key or link.key
        else:
            code = read_code(room)
        if not code:
            raise ValueError("The link names no room. A room's link ends in /r/CODE.")
        rooms = self._connection.rooms
        joined = cast(Room, rooms.setdefault(code, Room(self._connection, code)))
        try:
            await joined._join(role, key)
        except BaseException as error:
            if not joined.kind:
                joined._end(error if isinstance(error, Exception) else None)
            raise
        return joined

    async def request(self, type: str, /, **fields: Any) -> dict[str, Any]:
        """Any request of the protocol. Gives the fields of its `ok`, or raises `Refused`."""
        return await self._connection.ask(type, fields)


@asynccontextmanager
async def connect(
    url: str, *, name: str | None = None, token: str | None = None
) -> AsyncIterator[Client]:
    """Stay connected to the server of this page or room for the length of the block."""
    connection = Connection(read_link(url))
    await connection.open(name, token)
    async with aclosing(connection):
        yield Client(connection)
