"""Where each type of request goes: to its room, to a query, or to a feature."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from gridhall.net.addresses import Quota
from gridhall.rooms.catalogue import Catalogue, require_unique
from gridhall.rooms.member import JoinedRoom, Peer, Request
from gridhall.rooms.node.queries import Queries
from gridhall.rooms.node.registry import Registry
from gridhall.runtime.tasks import Tasks
from gridhall.wire.decoding import Parser, type_name
from gridhall.wire.refusal import Refusal


class Caller(Peer, Protocol):
    """`user`, `name` and `token` are empty until the handler of `hello` sets them."""

    token: str
    cookie: str
    """The token in the browser's cookie, if one of this site's pages opened the connection."""
    waits_in_line: bool
    """Set once its `hello` has to wait for a check of its password, which may take a while."""
    quota: Quota

    @property
    def joined(self) -> list[JoinedRoom]:
        """The rooms that `rooms` names."""


class Call(Struct, frozen=True, tag_field="type"):
    """A request that belongs to no room. Its tag is its `type` on the wire."""

    id: str


class Cancel(Call, frozen=True, tag="cancel"):
    request: str


Fields: TypeAlias = Mapping[str, Any]
Route: TypeAlias = tuple[type[Call], Callable[[Caller, Any], Awaitable[Fields]]]
"""A request, and the handler that gives the fields of its `ok` or raises `Refusal`."""


@dataclass
class Router:
    _routes: Sequence[Route]
    _on_disconnect: Sequence[Callable[[Caller], None]]
    _catalogue: Catalogue
    rooms: Registry
    _queries: Queries
    in_flight: Tasks
    stopping: bool = False

    def __post_init__(self) -> None:
        self._routes = [*self._routes, (Cancel, self._cancel)]
        claims = [(type_name(call), call.__module__) for call, _ in self._routes]
        require_unique("request", claims + self._catalogue.request_owners)
        self._handlers = dict(self._routes)
        self._calls = Parser(self._handlers)
        self.room_requests = self._catalogue.room_requests

    def call(self, caller: Caller, request: Request) -> Awaitable[Fields]:
        call = self._calls.parse(request.type, request.frame)
        return self._handlers[type(call)](caller, call)

    def to_node(self, caller: Caller, request: Request) -> None:
        if request.type in self._calls:
            self.in_flight.spawn(request.answer(self.call(caller, request)))
        elif request.type in (roomless := self._catalogue.roomless_queries):
            self._queries.ask(request, roomless.parse(request.type, request.frame))
        else:
            raise Refusal("bad_request", "There is no “{type}” request.", type=request.type[:40])

    async def _cancel(self, caller: Caller, cancel: Cancel) -> Fields:
        self._queries.cancel(caller, cancel.request)
        return {}

    def disconnect(self, peer: Caller) -> None:
        for forget in (*self._on_disconnect, self._queries.disconnect):
            forget(peer)
        for room in peer.joined:
            room.dismiss(peer)
