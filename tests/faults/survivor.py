"""A client that does what the protocol asks after a failure, and remembers all it was told."""

import asyncio
import time
import zlib
from contextlib import suppress

import msgpack
from websockets.exceptions import WebSocketException

from tests.support.client import open_socket

SILENCE_SECONDS = 1.5
"""A node that owes an answer for this long is taken for frozen."""


class View:
    """A room as one client knows it: a gomoku game's moves, or a maze's tiles."""

    def __init__(self, snapshot):
        self.seq, state = snapshot["seq"], snapshot["state"]
        self.width = state["width"]
        self.over = bool(state.get("result"))
        self.moves = state.get("moves")
        self.tiles = "tiles" in state and bytearray(zlib.decompress(state["tiles"]))

    def apply(self, event):
        self.seq = event["seq"]
        self.over |= event["name"] == "ended"
        if event["name"] == "moved":
            self.moves.append(event["at"])
        elif event["name"] == "painted":
            for x, y in event["cells"]:
                self.tiles[y * self.width + x] = event["tile"]


class Survivor:
    def __init__(self, nodes, random):
        self._nodes = nodes
        self.random = random
        self._socket = self._token = self.user = None
        self._unanswered = {}
        self._rooms = set()
        self.views = {}
        self.events = []
        self.answers = []
        self.complaints = []
        self.recoveries = []
        """Seconds from each lost socket until its rooms were joined again."""
        self.greeted = asyncio.Event()
        self.changed = asyncio.Event()

    def _new_id(self):
        return self.random.randbytes(8).hex()

    async def ask(self, type, **fields):
        request = {"type": type, "id": self._new_id(), **fields}
        answer = asyncio.get_running_loop().create_future()
        self._unanswered[request["id"]] = (request, answer)
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(msgpack.packb(request))
        return await answer

    async def join(self, room, role="player"):
        await self.ask("join", room=room, role=role)
        self._rooms.add((room, role))
        if room not in self.views:
            await self.ask("join", room=room, role=role)

    async def until(self, condition):
        while not condition():
            self.changed.clear()
            await self.changed.wait()

    def drop_socket(self):
        if self._socket:
            self._socket.transport.abort()

    async def run(self):
        lost_at = None
        while True:
            node = self.random.choice(self._nodes)
            with suppress(OSError, WebSocketException):
                socket = await open_socket(node.url, open_timeout=0.5)
                try:
                    await self._resume(socket)
                    if lost_at:
                        self.recoveries.append(time.monotonic() - lost_at)
                    lost_at = None
                    await self._listen(socket)
                finally:
                    self._socket, lost_at = None, lost_at or time.monotonic()
                    socket.transport.abort()
            await asyncio.sleep(self.random.uniform(0.01, 0.1))

    async def _resume(self, socket):
        opening = [{"type": "hello", "token": self._token}]
        opening += [{"type": "join", "room": room, "role": role} for room, role in self._rooms]
        for request in opening:
            await socket.send(msgpack.packb(request | {"id": self._new_id()}))
        for _ in opening:
            while (answer := await self._receive(socket))["type"] not in ("ok", "error"):
                pass
            if answer["type"] == "error":
                self.complaints.append(f"could not come back: {answer}")
            self._token, self.user = answer.get("token", self._token), answer.get("user", self.user)
        self.greeted.set()
        self._socket = socket
        for request, _ in list(self._unanswered.values()):
            await socket.send(msgpack.packb(request))

    async def _listen(self, socket):
        while True:
            owed = set(self._unanswered)
            try:
                message = await self._receive(socket)
            except TimeoutError:
                if owed & self._unanswered.keys():
                    raise
                continue
            if waiting := self._unanswered.pop(message.get("id"), None):
                self.answers.append((waiting[0], message))
                if not waiting[1].done():
                    waiting[1].set_result(message)

    async def _receive(self, socket):
        async with asyncio.timeout(SILENCE_SECONDS):
            message = msgpack.unpackb(await socket.recv())
        if message.get("code") == "unavailable":
            raise ConnectionError
        if message["type"] == "snapshot":
            self.views[message["room"]] = View(message)
        elif message["type"] == "event":
            view = self.views[message["room"]]
            if message["seq"] != view.seq + 1:
                self.complaints.append(f"out of order after {view.seq}: {message}")
            view.apply(message)
            self.events.append(message)
        self.changed.set()
        return message
