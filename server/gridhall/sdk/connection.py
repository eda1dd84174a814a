"""A conversation with the server that outlives its sockets. All reconnecting is here."""

import asyncio
import logging
import random
import time
from contextlib import suppress
from typing import Any, Protocol, TypeAlias

import msgpack
from websockets.exceptions import ConnectionClosed

from gridhall.sdk.address import Address
from gridhall.sdk.dial import dial
from gridhall.sdk.errors import Refused, Unreachable
from gridhall.sdk.outbox import Outbox, Request

Message: TypeAlias = dict[str, Any]

FIRST_BACKOFF, LONGEST_BACKOFF = 0.2, 5.0

logger = logging.getLogger("gridhall.sdk")


class Subscription(Protocol):
    code: str

    def _rejoining(self) -> Message | None:
        """The fields of the `join` that restores it. None while its first join is unanswered."""

    def _receive(self, message: Message) -> None: ...

    def _end(self, error: Exception | None = None) -> None: ...


class Connection:
    def __init__(self, address: Address) -> None:
        self.address = address
        self.rooms: dict[str, Subscription] = {}
        self.identity: Message = {}
        self.connected = False
        self._clock_offset = 0.0
        self._outbox = Outbox()
        self._answers: dict[str, asyncio.Future[Message]] = {}
        self._rejoins: dict[str, str] = {}
        """The room that each of our own joins is for."""
        self._sendable = asyncio.Event()
        self._backoff = FIRST_BACKOFF
        self._retry_after = 0.0
        self._failure: Exception | None = None

    def now(self) -> int:
        return round(time.monotonic() * 1000 + self._clock_offset)

    async def open(self, name: str | None, token: str | None) -> None:
        await self._dial({"name": name, "token": token})
        self._task = asyncio.create_task(self._run())

    async def aclose(self) -> None:
        self._fail(ConnectionError("The client is closed."), quietly=True)
        self._task.cancel()
        await asyncio.wait([self._task])
        await self._socket.close()

    async def ask(self, type: str, fields: Message) -> Message:
        if self._failure:
            raise self._failure
        request = Request.of(type, fields)
        self._answers[request.id] = asyncio.get_running_loop().create_future()
        self._outbox.add(request)
        self._sendable.set()
        try:
            return await self._answers[request.id]
        finally:
            del self._answers[request.id]
            self._outbox.drop(request.id)

    def rejoin(self, code: str, *, snapshot: bool = True) -> None:
        if fields := self.rooms[code]._rejoining():
            request = Request.of("join", fields | {"snapshot": snapshot})
            self._rejoins[request.id] = code
            self._outbox.add(request, first=True)
            self._sendable.set()

    async def _dial(self, hello: Message) -> None:
        self._socket, self.identity = await dial(self.address, hello)
        self._clock_offset = self.identity["now"] - time.monotonic() * 1000
        self.connected = True

    async def _run(self) -> None:
        try:
            while True:
                await self._converse()
                logger.info("lost the connection to %s", self.address.origin)
                while not self.connected:
                    await self._back_off()
                    with suppress(Unreachable):
                        await self._dial({"token": self.identity["token"]})
                logger.info("connected to %s again", self.address.origin)
                self._start_over(snapshot=True)
                if self._outbox.empty:
                    self._backoff = FIRST_BACKOFF
        except Exception as error:
            self._fail(error)

    async def _converse(self) -> None:
        sender = asyncio.create_task(self._send())
        try:
            with suppress(ConnectionClosed):
                async for frame in self._socket:
                    self._receive(msgpack.unpackb(frame))
        finally:
            self.connected = False
            sender.cancel()

    async def _send(self) -> None:
        outbox = self._outbox
        with suppress(ConnectionClosed):
            while True:
                self._sendable.clear()
                if outbox.held and not outbox.in_flight:
                    await self._back_off()
                    self._start_over(snapshot=False)
                while request := outbox.take():
                    await self._socket.send(request.frame)
                await self._sendable.wait()

    async def _back_off(self) -> None:
        """Jittered, so that the clients of a dead node do not all return at once."""
        await asyncio.sleep(self._retry_after + self._backoff * random.uniform(0.25, 1))
        self._backoff, self._retry_after = min(2 * self._backoff, LONGEST_BACKOFF), 0

    def _start_over(self, *, snapshot: bool) -> None:
        unfinished = set(self._rejoins.values())
        while self._rejoins:
            self._outbox.drop(self._rejoins.popitem()[0])
        self._outbox.rewind()
        for code in self.rooms:
            self.rejoin(code, snapshot=snapshot or code in unfinished)

    def _receive(self, message: Message) -> None:
        if message["type"] in ("ok", "error"):
            self._answered(message)
            self._sendable.set()
        elif room := self.rooms.get(message.get("room", "")):
            room._receive(message)

    def _answered(self, answer: Message) -> None:
        in_flight, id, code = self._outbox.in_flight, answer["id"], answer.get("code")
        if id is None and code == "too_large" and in_flight:
            # The server hangs up without reading its id. Sending it again would never end.
            id = max(in_flight.values(), key=lambda request: len(request.frame)).id
        if in_flight.pop(id, None) is None:
            return
        passing = code == "rate_limited" and ("retry_after" in answer or id in self._rejoins)
        if passing or code == "unavailable":
            self._outbox.held = True
            self._retry_after = answer.get("retry_after", 0) / 1000
            return
        self._outbox.drop(id)
        if id in self._answers or self._outbox.empty:
            self._backoff = FIRST_BACKOFF
        refusal = Refused(code, answer["message"]) if code else None
        if room := self.rooms.get(self._rejoins.pop(id, "")):
            if code == "no_such_room":
                room._receive({"type": "closed", "room": room.code})
            elif refusal:
                room._end(refusal)
        elif (waiting := self._answers.get(id)) and not waiting.done():
            if refusal:
                waiting.set_exception(refusal)
            else:
                waiting.set_result({k: v for k, v in answer.items() if k not in ("type", "id")})

    def _fail(self, error: Exception, *, quietly: bool = False) -> None:
        self._failure = self._failure or error
        for waiting in self._answers.values():
            if not waiting.done():
                waiting.set_exception(error)
        for room in list(self.rooms.values()):
            room._end(None if quietly else error)
