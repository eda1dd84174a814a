"""A client that does what the protocol asks after a failure, and remembers all it was told."""

import asyncio
import time
import zlib
from contextlib import suppress

import msgpack

from gridhall.load.wire import Wire
from gridhall.wire.refusal import Refusal

SILENCE_SECONDS = 1.5
"""A node that owes an answer for this long, and says nothing else, is taken for frozen."""


class View:
    """A room as one client knows it: its seq, and a game's moves, a maze's tiles or
    a tournament's rounds."""

    def __init__(self, snapshot):
        self.seq, state = snapshot["seq"], snapshot["state"]
        self.width = state.get("width")
        self.over = bool(state.get("result"))
        self.moves = state.get("moves")
        self.tiles = "tiles" in state and bytearray(zlib.decompress(state["tiles"]))
        self.rounds = state.get("rounds")

    def apply(self, event):
        self.seq = event["seq"]
        self.over |= event["name"] == "ended"
        if event["name"] == "moved":
            self.moves.append(event["at"])
        elif event["name"] == "round_began":
            self.rounds.append([dict(game) for game in event["pairings"]])
        elif event["name"] == "scored":
            self.rounds[event["round"]][event["board"]]["score"] = event["score"]
        elif event["name"] == "painted":
            for x, y in event["cells"]:
                self.tiles[y * self.width + x] = event["tile"]


class Survivor:
    def __init__(self, nodes, random):
        self._nodes = nodes
        self.random = random
        self._wire = self._token = self.user = self._lost_at = None
        self._is_back = self._heard = False
        self._lost, self._changed = asyncio.Event(), asyncio.Event()
        self._opening = set()
        self._roles = {}
        self.unanswered = {}
        self.views = {}
        self.events = []
        self.answers = []
        self.complaints = []
        self.unordered = set()
        """The ids that were under way at a `storage_full`, which holds nothing back behind it."""
        self.doubtful = set()
        """The places in `events` of those that came so near a failover that it may undo them."""
        self.recoveries = []
        """Seconds from each lost socket until its rooms were joined again."""

    def ask(self, type, may_get=(), **fields):
        """A future `ok`, however many resends that takes, or None for an error in `may_get`."""
        request = {"type": type, "id": self._new_id(), **fields}
        answer = asyncio.get_running_loop().create_future()
        self.unanswered[request["id"]] = (request, may_get, answer)
        if self._is_back:
            self._wire.send(msgpack.packb(request))
        return answer

    async def join(self, room, role="player"):
        self._roles[room] = role
        await self.ask("join", room=room, role=role)
        await self.until(lambda: room in self.views)

    async def leave(self, room):
        del self._roles[room]
        await self.ask("leave", room=room)
        self.views.pop(room, None)

    async def until(self, condition):
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def pause(self):
        await asyncio.sleep(self.random.uniform(0, 0.05))

    def drop_socket(self, _cause=None):
        self._is_back = False
        self._lost.set()
        if self._wire:
            self._wire.close()

    async def run(self):
        while True:
            self._wire = Wire(self._receive, self.drop_socket)
            self._lost.clear()
            try:
                with suppress(Refusal, TimeoutError):
                    async with asyncio.timeout(0.5):
                        url = self.random.choice(self._nodes).url
                        await self._wire.open(f"{url}/ws", "gridhall.v1")
                    self._come_back()
                    await self._watch()
            finally:
                self.drop_socket()
            self._lost_at = self._lost_at or time.monotonic()
            await asyncio.sleep(self.random.uniform(0.01, 0.1))

    def _new_id(self):
        return self.random.randbytes(8).hex()

    def _come_back(self):
        opening = [{"type": "hello", "token": self._token}]
        opening += [{"type": "join", "room": r, "role": role} for r, role in self._roles.items()]
        self._opening = set()
        for request in opening:
            self._opening.add(id := self._new_id())
            self._wire.send(msgpack.packb(request | {"id": id}))

    async def _watch(self):
        while not self._lost.is_set():
            was_owed, self._heard = bool(self._opening or self.unanswered), False
            with suppress(TimeoutError):
                await asyncio.wait_for(self._lost.wait(), SILENCE_SECONDS)
            if was_owed and not self._heard:
                return

    def _receive(self, frame):
        message, self._heard = msgpack.unpackb(frame), True
        self._changed.set()
        match message["type"], message.get("code"):
            case "event", _:
                view = self.views[message["room"]]
                if message["seq"] != view.seq + 1:
                    self.complaints.append(f"out of order after {view.seq}: {message}")
                view.apply(message)
                self.events.append(message)
            case "snapshot", _:
                self.views[message["room"]] = View(message)
            case "error", "unavailable":
                self.drop_socket()
            case "error", "storage_full":
                self.unordered.update(self.unanswered)
                self.drop_socket()
            case "ok" | "error", _ if message["id"] in self._opening:
                self._take_opening(message)
            case "ok" | "error", _:
                self._take_answer(message)

    def _take_opening(self, answer):
        if answer["type"] == "error":
            self.complaints.append(f"could not come back: {answer}")
        self._token, self.user = answer.get("token", self._token), answer.get("user", self.user)
        self._opening.remove(answer["id"])
        if not self._opening:
            if self._lost_at:
                self.recoveries.append(time.monotonic() - self._lost_at)
            self._is_back, self._lost_at = True, None
            for request, *_ in self.unanswered.values():
                self._wire.send(msgpack.packb(request))

    def _take_answer(self, answer):
        if answer["id"] not in self.unanswered:
            self.complaints.append(f"answered twice: {answer}")
            return
        request, may_get, future = self.unanswered.pop(answer["id"])
        is_foreseen = answer.get("code") in may_get
        if not is_foreseen:
            self.answers.append((request, answer))
        if not future.done():
            future.set_result(None if is_foreseen else answer)
