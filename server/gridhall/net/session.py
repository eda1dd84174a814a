"""One client's conversation: who they are, what they may still ask, and where each request goes."""

import math
import time
from collections.abc import Awaitable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from gridhall.net.addresses import Quota
from gridhall.net.desk import DESK
from gridhall.net.pace import Pace
from gridhall.net.writer import Writer
from gridhall.rooms.member import Request
from gridhall.rooms.requests import answer_later
from gridhall.wire import encoding
from gridhall.wire.envelope import Envelope, read_envelope, usable_id
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.net.node import Node
    from gridhall.rooms.room import Room

FENCE_SECONDS = 1.0
"""After `unavailable`, for how long a room takes only the first refused request."""


class Session:
    __slots__ = (
        "_behind_hello",
        "_fences",
        "_hello_unanswerable",
        "_last_miss",
        "_node",
        "_pace",
        "_writer",
        "flooding",
        "name",
        "quota",
        "rooms",
        "send",
        "site",
        "token",
        "user",
    )

    def __init__(self, node: "Node", writer: Writer, quota: Quota) -> None:
        self._node = node
        self._writer = writer
        self.send = writer.send
        self._pace = Pace(node.limits) if node.limits.has_pace else None
        self._behind_hello: list[tuple[Envelope, bytes]] | None = None
        self._fences: dict[str, tuple[str, float]] | None = None
        """For each room, the request that must be resent before any other, and until when."""
        self._hello_unanswerable = False
        self._last_miss: str | None = None
        self.site = node.site
        self.quota = quota
        self.user = self.token = self.name = ""
        self.rooms: dict[str, Room] = {}
        self.flooding = False

    @property
    def closed(self) -> bool:
        return not self._writer.open

    @property
    def congested(self) -> bool:
        return self._writer.congested

    def refuse(self, request_id: str | None, refusal: Refusal, room: str | None = None) -> None:
        self._node.metrics.refusals.labels(refusal.code).inc()
        if refusal.code == "no_such_room" and (room is None or room != self._last_miss):
            self._last_miss = room  # Many requests to one vanished room are one guess.
            self.quota.misses.charge()
        elif refusal.code == "unavailable" and request_id and room:
            self._fences = self._fences or {}
            self._fences.setdefault(room, (request_id, time.monotonic() + FENCE_SECONDS))
        self.send(encoding.error(request_id, refusal))

    def count_frame(self) -> None:
        """Pings and fragments are no requests, but they cost as much to read."""
        if self._pace and not self._pace.take(0):
            self.flooding = True

    def receive(self, frame: bytes) -> None:
        node = self._node
        if self._pace and (wait := self._pace.seconds_to_wait(len(frame))):
            return self._refuse_for(wait, frame)
        try:
            envelope = read_envelope(frame, node.limits.max_nesting)
        except Refusal as refusal:
            return self.refuse(usable_id(frame), refusal)
        # Nearly all requests are for a room that has been joined, with nothing to hold them back.
        room = self.rooms.get(envelope.room or "")
        is_held = self._fences or node.stopping or self._behind_hello is not None
        if room and not is_held and envelope.type in node.hall.catalogue.room_requests:
            return room.loop.submit(Request(self, envelope.id, envelope.type, frame))
        return self._dispatch(envelope, frame)

    def _refuse_for(self, seconds: float, frame: bytes) -> None:
        self.flooding = True
        refusal = Refusal("rate_limited", "You are sending too fast. Slow down a little.")
        self._node.metrics.refusals.labels(refusal.code).inc()
        self.send(encoding.error(usable_id(frame), refusal, retry_after=math.ceil(seconds * 1000)))

    def _dispatch(self, envelope: Envelope, frame: bytes) -> None:
        if self._behind_hello is not None:
            self._behind_hello.append((envelope, frame))
            return
        try:
            self._route(Request(self, envelope.id, envelope.type, frame), envelope.room)
        except Refusal as refusal:
            self.refuse(envelope.id, refusal)

    def _route(self, request: Request, room: str | None) -> None:
        hall, type_name = self._node.hall, request.type
        if self._node.stopping:
            raise Refusal("unavailable", "This server is restarting. Try again shortly.")
        if type_name == "hello":
            greeting = DESK.parse(type_name, request.frame).answer(hall, self, request.id)
            self._behind_hello = []
            hall.spawn(self._greet(request, greeting))
        elif self._hello_unanswerable:  # `unauthorized` would be taken as final.
            raise Refusal("unavailable", "An earlier request must be sent again first.")
        elif not self.user:
            raise Refusal("unauthorized", "Say hello first.")
        elif type_name in hall.catalogue.room_requests:
            self._submit(request, room)
        elif type_name in DESK:
            fields = DESK.parse(type_name, request.frame).answer(hall, self, request.id)
            hall.spawn(answer_later(request, fields))
        elif type_name in hall.catalogue.roomless_queries:
            query = hall.catalogue.roomless_queries.parse(type_name, request.frame)
            hall.queries.ask(request, partial(hall.pool.run, query.answer, None, {}))
        else:
            raise Refusal("bad_request", "There is no “{type}” request.", type=type_name[:40])

    async def _greet(self, hello: Request, greeting: Awaitable[Mapping[str, Any]]) -> None:
        refusal = await answer_later(hello, greeting)
        self._hello_unanswerable = refusal is not None and refusal.code == "unavailable"
        waiting, self._behind_hello = self._behind_hello or [], None
        for envelope, frame in waiting:
            self._dispatch(envelope, frame)

    def _submit(self, request: Request, code: str | None) -> None:
        if code is None:
            raise Refusal("bad_request", "A “{type}” request needs a room.", type=request.type)
        # Hits are refused too, or the answers would still tell which guesses were right.
        if code not in self.rooms and self.quota.misses.exhausted:
            raise Refusal("rate_limited", "Too many unknown room codes. Wait a minute.")
        if self._fences and code in self._fences:
            first_id, until = self._fences[code]
            if request.id != first_id and request.type != "join" and time.monotonic() < until:
                raise Refusal("unavailable", "An earlier request must be sent again first.")
            del self._fences[code]
        self._node.hall.room(code).loop.submit(request)
