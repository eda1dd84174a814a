"""One simulated person: what a table needs of them, and how that is said to gridhall."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count
from secrets import token_hex
from typing import Any, Protocol

import msgspec

from gridhall.load.book import Point
from gridhall.load.wire import Wire, rate_limited
from gridhall.wire.refusal import Refusal

CLOCK = {"initial": 3600, "increment": 5}
"""Long enough that no flag falls, however slow the run."""


class Listener(Protocol):
    def moved(self, at: Point) -> None: ...
    def ended(self) -> None: ...


class Client(ABC):
    """A subclass speaks one server's dialect, so that others can be given the very same load."""

    listener: Listener

    def __init__(self, url: str, fail: Callable[[Refusal], None]) -> None:
        self.url = url
        self.fail = fail
        self.wire = Wire(self.receive, fail)

    @abstractmethod
    async def connect(self) -> None: ...

    @abstractmethod
    async def create(self, rule: str) -> str:
        """Give the room for a new game."""

    @abstractmethod
    async def join(self, room: str, seat: int | None) -> None:
        """Leave the last room, and sit as black (0) or white (1), or watch."""

    @abstractmethod
    def move(self, at: Point) -> None: ...

    @abstractmethod
    def receive(self, frame: bytes) -> None: ...


class Message(msgspec.Struct, gc=False):
    """The few fields that matter here. The decoder skips the rest without building it."""

    type: str
    id: str | None = None
    name: str | None = None
    user: str | None = None
    at: Point | None = None
    seq: int = 0


_read = msgspec.msgpack.Decoder(Message).decode
_encode = msgspec.msgpack.Encoder().encode
_RUN, _numbers = token_hex(6), count()


class GridhallClient(Client):
    def __init__(self, url: str, fail: Callable[[Refusal], None]) -> None:
        super().__init__(url, fail)
        self.token: str | None = None
        self.user = self.room = ""
        self._seq = 0
        self._awaited: dict[str | None, asyncio.Future[bytes]] = {}

    async def connect(self) -> None:
        await self.wire.open(f"{self.url}/ws", "gridhall.v1")
        welcome = await self.ask({"type": "hello", "token": self.token})
        self.user, self.token = welcome["user"], welcome["token"]

    async def create(self, rule: str) -> str:
        settings = {"rule": rule, "clock": CLOCK}
        answer = await self.ask({"type": "create", "kind": "gomoku", "settings": settings})
        return str(answer["room"])

    async def join(self, room: str, seat: int | None) -> None:
        if self.room:
            self.tell({"type": "leave", "room": self.room})
        self.room = room
        self.tell({"type": "join", "room": room, "role": "spectator" if seat is None else "player"})
        await self._expect("snapshot")

    def move(self, at: Point) -> None:
        self.tell({"type": "move", "room": self.room, "at": at, "seq": self._seq})

    def tell(self, request: dict[str, Any]) -> str:
        """Send a request, and give its id. Any refusal ends the run."""
        request["id"] = request_id = f"{_RUN}{next(_numbers):08x}"
        self.wire.send(_encode(request))
        return request_id

    async def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        frame = await self._expect(self.tell(request))
        return msgspec.msgpack.decode(frame, type=dict[str, Any])

    def receive(self, frame: bytes) -> None:
        message = _read(frame)
        if message.type == "event":
            self._seq = message.seq
            self.follow(message)
        elif message.type == "error":
            self.fail(_explain(msgspec.msgpack.decode(frame)))
        elif message.type == "snapshot":
            self._seq = message.seq
            self._deliver("snapshot", frame)
        elif self._awaited:
            self._deliver(message.id, frame)

    def follow(self, event: Message) -> None:
        if event.name == "moved" and event.at:
            self.listener.moved(event.at)
        elif event.name == "ended":
            self.listener.ended()

    def _expect(self, key: str) -> asyncio.Future[bytes]:
        self._awaited[key] = future = asyncio.get_running_loop().create_future()
        return future

    def _deliver(self, key: str | None, frame: bytes) -> None:
        if (future := self._awaited.pop(key, None)) and not future.done():
            future.set_result(frame)


def _explain(error: dict[str, str]) -> Refusal:
    if error["code"] == "rate_limited":
        return rate_limited(error["message"])
    return Refusal(error["code"], "The server refused a request: {why}", why=error["message"])
