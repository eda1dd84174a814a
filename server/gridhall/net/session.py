"""One client's conversation: who they are, and what they may still ask."""

import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import InitVar, dataclass, field

from websockets.frames import CloseCode

from gridhall.net.addresses import Quota
from gridhall.net.limits import Limits
from gridhall.net.rates import Pace
from gridhall.net.router import Fields, Router
from gridhall.net.writer import Writer
from gridhall.rooms.codes import is_code, no_such_room
from gridhall.rooms.member import JoinedRoom, Request
from gridhall.runtime.metrics import Metrics
from gridhall.runtime.settings import KIB
from gridhall.wire import encoding
from gridhall.wire.envelope import Envelope, read_envelope, usable_id
from gridhall.wire.refusal import Refusal, as_refusal

FENCE_SECONDS = 1.0
"""After `unavailable`, for how long a room takes only the first refused request."""
HELD_BYTES = 16 * KIB
"""For requests behind a `hello` whose password or code has yet to be checked."""


@dataclass(slots=True, eq=False, repr=False)
class Session:
    _router: Router
    _writer: Writer
    quota: Quota
    limits: InitVar[Limits]
    _metrics: Metrics
    user: str = ""
    name: str = ""
    token: str = ""
    cookie: str = ""
    waits_in_line: bool = False
    account: bool = False
    muted: bool = False
    rooms: tuple[str, ...] = ()
    flooding: bool = False
    send: Callable[..., None] = field(init=False)
    _max_nesting: int = field(init=False)
    _pace: Pace | None = field(init=False)
    _behind_hello: list[tuple[Envelope, bytes]] | None = None
    _fences: dict[str, tuple[str, float]] | None = None
    """For each room, the request that must be resent before any other, and until when."""
    _hello_unanswerable: bool = False
    _awaiting_entry: dict[str, list[Request]] | None = None
    """While the address may not guess: by room, what waits to learn if the user knows it."""

    def __post_init__(self, limits: Limits) -> None:
        self.send = self._writer.send
        self._max_nesting = limits.max_nesting
        self._pace = Pace(limits) if limits.has_pace else None

    @property
    def closed(self) -> bool:
        return not self._writer.open

    @property
    def congested(self) -> bool:
        return self._writer.congested

    @property
    def is_stranger(self) -> bool:
        """Whether it has yet to say hello."""
        return not (self.user or self.waits_in_line)

    @property
    def joined(self) -> list[JoinedRoom]:
        return [self._router.rooms.loaded[code] for code in self.rooms]

    def send_all(self, messages: tuple[bytes, ...], urgent: bool) -> None:
        self._writer.send_all(messages, urgent)

    def hang_up(self, code: int, reason: str) -> None:
        self._writer.hang_up(code, reason)

    def refuse(self, request_id: str | None, refusal: Refusal, room: str | None = None) -> None:
        self._metrics.refusals.labels(refusal.code).inc()
        if refusal.code == "no_such_room":
            self.quota.misses.miss(room)
        elif refusal.code == "unavailable" and request_id and room:
            self._fences = self._fences or {}
            self._fences.setdefault(room, (request_id, time.monotonic() + FENCE_SECONDS))
        self.send(encoding.error(request_id, refusal))

    def disconnect(self) -> None:
        self._router.disconnect(self)

    def count_frame(self) -> None:
        """Pings and fragments are no requests, but they cost as much to read."""
        if self._pace and not self._pace.take(0):
            self.flooding = True

    def receive(self, frame: bytes) -> None:
        router = self._router
        if self._pace and (wait := self._pace.seconds_to_wait(len(frame))):
            return self._refuse_for(wait, frame)
        try:
            envelope = read_envelope(frame, self._max_nesting)
        except Refusal as refusal:
            return self.refuse(usable_id(frame), refusal)
        # Nearly all requests are for a room that has been joined, with nothing to hold them back.
        room = router.rooms.loaded.get(envelope.room or "")
        is_held = (
            self._fences
            or self._awaiting_entry
            or router.stopping
            or self._behind_hello is not None
        )
        if room and self in room.members and not is_held and envelope.type in router.room_requests:
            return room.submit(Request(self, envelope.id, envelope.type, frame))
        return self._dispatch(envelope, frame)

    def _refuse_for(self, seconds: float, frame: bytes) -> None:
        self.flooding = True
        refusal = Refusal("rate_limited", "You are sending too fast. Slow down a little.")
        self._metrics.refusals.labels(refusal.code).inc()
        self.send(encoding.error(usable_id(frame), refusal, retry_after=math.ceil(seconds * 1000)))

    def _dispatch(self, envelope: Envelope, frame: bytes) -> None:
        if self._behind_hello is not None:
            self._behind_hello.append((envelope, frame))
            if self.waits_in_line and sum(len(held) for _, held in self._behind_hello) > HELD_BYTES:
                self.hang_up(CloseCode.POLICY_VIOLATION, "too much was sent before signing in")
                self._behind_hello.clear()
            return
        try:
            self._route(Request(self, envelope.id, envelope.type, frame), envelope.room)
        except Refusal as refusal:
            self.refuse(envelope.id, refusal)

    def _route(self, request: Request, room: str | None) -> None:
        router, type_name = self._router, request.type
        if router.stopping:
            raise Refusal("unavailable", "This server is restarting. Try again shortly.")
        if type_name == "hello":
            greeting = router.call(self, request)
            self._behind_hello = []
            router.in_flight.spawn(self._greet(request, greeting))
        elif self._hello_unanswerable:  # `unauthorized` would be taken as final.
            raise Refusal("unavailable", "An earlier request must be sent again first.")
        elif not self.user:
            raise Refusal("unauthorized", "Say hello first.")
        elif type_name in router.room_requests:
            self._submit(request, room)
        else:
            router.to_node(self, request)

    async def _greet(self, hello: Request, greeting: Awaitable[Fields]) -> None:
        refusal = await hello.answer(greeting)
        self.waits_in_line = False
        self._hello_unanswerable = refusal is not None and refusal.code == "unavailable"
        waiting, self._behind_hello = self._behind_hello or [], None
        for envelope, frame in waiting:
            self._dispatch(envelope, frame)

    def _submit(self, request: Request, code: str | None) -> None:
        if code is None:
            raise Refusal("bad_request", "A “{type}” request needs a room.", type=request.type)
        rooms = self._router.rooms
        if self._awaiting_entry and code in self._awaiting_entry:
            self._awaiting_entry[code].append(request)
        elif not is_code(code):  # No guess at all.
            self.send(encoding.error(request.id, no_such_room()))
        elif code in self.rooms or self.quota.misses.may_try(code, rooms.is_loading):
            self._enter(request, code)
        else:
            self._awaiting_entry = self._awaiting_entry or {}
            self._awaiting_entry[code] = [request]
            self._router.in_flight.spawn(self._enter_if_known(code, self._awaiting_entry[code]))

    async def _enter_if_known(self, code: str, waiting: list[Request]) -> None:
        try:
            await self.quota.misses.require(self._router.rooms.is_known_to(self.user, code))
            while waiting:
                self._enter(waiting[0], code)
                del waiting[0]
        except Exception as failure:
            for request in waiting:
                self.refuse(request.id, as_refusal(failure), code)
        finally:
            assert self._awaiting_entry
            del self._awaiting_entry[code]

    def _enter(self, request: Request, code: str) -> None:
        if self._fences and code in self._fences:
            first_id, until = self._fences[code]
            if request.id != first_id and request.type != "join" and time.monotonic() < until:
                raise Refusal("unavailable", "An earlier request must be sent again first.")
            del self._fences[code]
        self._router.rooms.room(code).submit(request)
