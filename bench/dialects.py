"""How the load generator's people talk to each peer."""

import asyncio
import json
from collections.abc import Callable
from secrets import token_hex
from typing import Any
from urllib.parse import urlsplit

import msgspec

from gridhall.load.book import Point
from gridhall.load.client import Client
from gridhall.load.wire import TEXT
from gridhall.wire.refusal import Refusal


class PeerClient(Client):
    def __init__(self, url: str, fail: Callable[[Refusal], None]) -> None:
        super().__init__(url, fail)
        self.room = ""
        self.admitted = asyncio.Event()

    async def admission(self) -> None:
        await self.admitted.wait()
        self.admitted.clear()

    def report(self, x: int, y: int, won: bool) -> None:
        self.listener.moved((x, y))
        if won:
            self.listener.ended()

    def refused(self, frame: bytes) -> None:
        self.fail(Refusal("bad_request", "The peer refused: {frame}", frame=repr(frame[:200])))


class ColyseusClient(PeerClient):
    JOIN, MOVE, MOVED = b"\x0a", b"\x0d\x00", b"\x0d\x01"
    _reservation: dict[str, str] | None = None

    async def connect(self) -> None:
        """A socket belongs to one room, so there is nothing to open yet."""

    async def create(self, rule: str) -> str:
        self._reservation = self._reservation or await self._reserve("create/gomoku", seat=0)
        return self._reservation["roomId"]

    async def join(self, room: str, seat: int | None) -> None:
        if room != self.room:
            self.room = room
            ticket = self._reservation or await self._reserve(f"joinById/{room}", seat)
            path = f"{ticket['processId']}/{room}?sessionId={ticket['sessionId']}"
            await self.wire.open(f"{self.url}/{path}")
            await self.admission()

    def move(self, at: Point) -> None:
        self.wire.send(self.MOVE + msgspec.msgpack.encode(at))

    def receive(self, frame: bytes) -> None:
        if frame.startswith(self.MOVED):
            self.report(*msgspec.msgpack.decode(frame[2:]))
        elif frame.startswith(self.JOIN):
            self.wire.send(self.JOIN)
            self.admitted.set()
        else:
            self.refused(frame)

    async def _reserve(self, method: str, seat: int | None) -> dict[str, str]:
        address, body = urlsplit(self.url), json.dumps({"seat": seat})
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        writer.write(
            f"POST /matchmake/{method} HTTP/1.0\r\nHost: {address.netloc}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        response = await reader.read()
        writer.close()
        return dict(json.loads(response.partition(b"\r\n\r\n")[2]))


class SocketIoClient(PeerClient):
    """Socket.IO on a WebSocket from the start, with no long polling first."""

    OPEN, PING, PONG, CONNECT, EVENT = b"0", b"2", b"3", b"40", b"42"
    NAMESPACE = b""

    async def connect(self) -> None:
        await self.wire.open(f"{self.url}/socket.io/?EIO=4&transport=websocket")
        await self.admission()

    async def create(self, rule: str) -> str:
        return token_hex(5)  # The first to join makes the room.

    async def join(self, room: str, seat: int | None) -> None:
        self.room = room
        self.emit("join", room, seat)
        await self.admission()

    def move(self, at: Point) -> None:
        self.emit("move", self.room, *at)

    def emit(self, *event: Any) -> None:
        self.wire.send(self.EVENT + self.NAMESPACE + msgspec.json.encode(event), TEXT)

    def receive(self, frame: bytes) -> None:
        if frame.startswith(self.EVENT):
            self.follow(frame[len(self.EVENT + self.NAMESPACE) :])
        elif frame == self.PING:
            self.wire.send(self.PONG, TEXT)
        elif frame.startswith(self.OPEN):
            self.wire.send(self.CONNECT + self.NAMESPACE, TEXT)
        elif frame.startswith(self.CONNECT):
            self.admitted.set()
        else:
            self.refused(frame)

    def follow(self, event: bytes) -> None:
        match msgspec.json.decode(event):
            case ["moved", x, y, won]:
                self.report(x, y, won)
            case ["joined"]:
                self.admitted.set()
            case _:
                self.refused(event)


class _Position(msgspec.Struct):
    last: Point
    won: bool


class _State(msgspec.Struct):
    position: _Position = msgspec.field(name="G")
    number: int = msgspec.field(name="_stateID")


class _Update(msgspec.Struct, array_like=True):
    name: str
    match: str
    state: _State


class BoardgameClient(SocketIoClient):
    NAMESPACE = b"/gomoku,"

    async def join(self, room: str, seat: int | None) -> None:
        self.room, self._state_id = room, 0
        self._player = None if seat is None else str(seat)
        self.emit("sync", room, self._player, None, 2)
        await self.admission()

    def move(self, at: Point) -> None:
        payload = {"type": "place", "args": at, "playerID": self._player}
        action = {"type": "MAKE_MOVE", "payload": payload}
        self.emit("update", action, self._state_id, self.room, self._player)

    def follow(self, event: bytes) -> None:
        if event.startswith(b'["update"'):
            state = msgspec.json.decode(event, type=_Update).state
            self._state_id = state.number
            self.report(*state.position.last, state.position.won)
        elif event.startswith(b'["sync"'):
            self.admitted.set()
