"""A client that knows only the wire protocol, and shares no code with the server."""

import asyncio
from contextlib import suppress
from uuid import uuid4

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.waiting import PATIENCE, eventually


def open_socket(url, **options):
    address = url.replace("http", "ws", 1) + "/ws"
    options.setdefault("open_timeout", PATIENCE)
    return connect(address, subprotocols=["gridhall.v1"], max_size=None, proxy=None, **options)


class Client:
    """Keeps every message in `received`. `expect` hands each one out once, oldest first."""

    user = token = None

    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self._unclaimed = []
        self._arrived = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                message = msgpack.unpackb(frame)
                self.received.append(message)
                self._unclaimed.append(message)
                self._arrived.set()
        self._arrived.set()

    async def close(self):
        self.socket.transport.abort()
        await self._reader

    async def expect(self, type=None, where=lambda message: True, **fields):
        """The next message of this type with these fields. Raises ConnectionError at the end."""
        wanted = fields | ({"type": type} if type else {})
        async with asyncio.timeout(PATIENCE):
            while True:
                for index, message in enumerate(self._unclaimed):
                    if wanted.items() <= message.items() and where(message):
                        return self._unclaimed.pop(index)
                if self._reader.done():
                    raise ConnectionError(f"closed with {self.socket.close_code} before {wanted}")
                self._arrived.clear()
                await self._arrived.wait()

    async def send(self, type, **fields):
        """Send without waiting, and give the request's id."""
        request = {"type": type, "id": uuid4().hex} | fields
        await self.socket.send(msgpack.packb(request))
        return request["id"]

    def send_together(self, *requests):
        """In one write, so that no time can pass between them. Gives their ids."""
        requests = [{"id": uuid4().hex} | request for request in requests]
        frames = (Frame(Opcode.BINARY, msgpack.packb(request)) for request in requests)
        self.socket.transport.write(b"".join(frame.serialize(mask=True) for frame in frames))
        return [request["id"] for request in requests]

    async def ask(self, type, **fields):
        """The answer, `ok` or `error`."""
        return await self.expect(id=await self.send(type, **fields))

    async def ok(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == "ok", answer
        return answer

    async def refused(self, type, **fields):
        """The error's code."""
        answer = await self.ask(type, **fields)
        assert answer["type"] == "error", answer
        assert answer["message"]
        return answer["code"]

    async def hello(self, **fields):
        answer = await self.ok("hello", **fields)
        self.user, self.token = answer["user"], answer["token"]
        return answer

    async def create(self, kind, **settings):
        return (await self.ok("create", kind=kind, settings=settings))["room"]

    async def join(self, room, role="player", **fields):
        """The snapshot."""
        await self.ok("join", room=room, role=role, **fields)
        return await self.expect("snapshot", room=room)

    async def next_millisecond(self):
        """Wait for the server's clock to move on. Lists do not order rooms of one millisecond."""
        before = (await self.ok("ping"))["now"]

        async def later():
            return (await self.ok("ping"))["now"] > before

        await eventually(later)

    def skip_backlog(self):
        """From now on, expect only messages that are yet to come."""
        self._unclaimed.clear()

    def events(self, room):
        return [m for m in self.received if m["type"] == "event" and m["room"] == room]
