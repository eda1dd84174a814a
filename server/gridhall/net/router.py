"""Where each type of request goes: to its room, to a query, or to a feature."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from gridhall.net.addresses import Quota
from gridhall.rooms.catalogue import Catalogue, require_unique
from gridhall.rooms.member import Peer, Request
from gridhall.rooms.node.queries import Queries
from gridhall.rooms.node.registry import Registry
from gridhall.runtime.tasks import Tasks
from gridhall.wire.decoding import Parser, type_name
from gridhall.wire.refusal import Refusal


class Caller(Peer, Protocol):
    """`user`, `name` and `token` are empty until the handler of `hello` sets them."""

    token: str
    quota: Quota


class Call(Struct, frozen=True, tag_field="type"):
    """A request that belongs to no room. Its tag is its `type` on the wire."""

    id: str


Fields: TypeAlias = Mapping[str, Any]
Route: TypeAlias = tuple[type[Call], Callable[[Caller, Any], Awaitable[Fields]]]
"""A request, and the handler that gives the fields of its `ok` or raises `Refusal`."""


class Router:
    def __init__(
        self,
        routes: Sequence[Route],
        on_disconnect: Sequence[Callable[[Peer], None]],
        catalogue: Catalogue,
        rooms: Registry,
        queries: Queries,
        in_flight: Tasks,
    ) -> None:
        claims = [(type_name(call), call.__module__) for call, _ in routes]
        require_unique("request", claims + catalogue.request_owners)
        self._calls = Parser(call for call, _ in routes)
        self._handlers = dict(routes)
        self._on_disconnect = (*on_disconnect, queries.disconnect)
        self._roomless_queries = catalogue.roomless_queries
        self._rooms = rooms
        self._queries = queries
        self.room_requests = catalogue.room_requests
        self.spawn = in_flight.spawn
        self.stopping = False

    def call(self, caller: Caller, request: Request) -> Awaitable[Fields]:
        call = self._calls.parse(request.type, request.frame)
        return self._handlers[type(call)](caller, call)

    def to_room(self, code: str, request: Request) -> None:
        self._rooms.room(code).submit(request)

    def to_node(self, caller: Caller, request: Request) -> None:
        if request.type in self._calls:
            self.spawn(request.answer(self.call(caller, request)))
        elif request.type in self._roomless_queries:
            self._queries.ask(request, self._roomless_queries.parse(request.type, request.frame))
        else:
            raise Refusal("bad_request", "There is no “{type}” request.", type=request.type[:40])

    def disconnect(self, peer: Peer) -> None:
        for forget in self._on_disconnect:
            forget(peer)
        for room in list(peer.rooms.values()):
            room.dismiss(peer)
