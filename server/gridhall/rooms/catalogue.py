"""The kinds of room on offer, made ready for decoding their requests and their logs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any

from msgspec import Struct, msgpack

from gridhall.rooms.extension import ExtensionFactory
from gridhall.rooms.kind import Event, Kind, Notice, Query
from gridhall.rooms.member import AskKey, JoinRoom, LeaveRoom
from gridhall.store.entry import Entry
from gridhall.wire.decoding import Parser, type_name
from gridhall.wire.refusal import Refusal


class _Named(Struct):
    name: str


_decode_name = msgpack.Decoder(_Named).decode


def require_unique(what: str, claims: Iterable[tuple[str, str]]) -> None:
    """Each claim is a name and its owner. A later one would hide an earlier one in silence."""
    owners: dict[str, str] = {}
    for name, owner in claims:
        if name in owners:
            raise ValueError(f"{owners[name]} and {owner} both have the {what} “{name}”.")
        owners[name] = owner


class RoomType:
    """A kind with the extensions that its rooms get."""

    def __init__(self, kind: Kind[Any], extensions: Sequence[ExtensionFactory] = ()) -> None:
        self.kind = kind
        self.extensions = extensions
        self.settings = msgpack.Decoder(kind.settings)
        self.events: msgpack.Decoder[Event] = msgpack.Decoder(reduce(or_, kind.events))
        self.commands = frozenset(map(type_name, kind.commands))
        self.notices = {type_name(each) for each in kind.commands if issubclass(each, Notice)}
        self.slow_commands = frozenset(type_name(each) for each in kind.commands if each.slow)
        self._slow_events = frozenset(type_name(each) for each in kind.events if each.slow)
        handled = [each for factory in extensions for each in factory.type.requests]
        self.gathered = {type_name(each) for each in kind.commands if each.gathered}
        self.gathered |= {type_name(each) for each in handled if each.gathered}
        unjudged: list[type[Struct]] = [LeaveRoom, *handled]
        self.unjudged = frozenset(map(type_name, unjudged))
        """The requests whose answer does not depend on the log."""
        queries = [query for query in kind.queries if query.needs_room]
        requests: list[type[Struct]] = [JoinRoom, AskKey, *unjudged, *kind.commands, *queries]
        require_unique("request", ((type_name(each), repr(each)) for each in requests))
        self.requests: Parser[Struct] = Parser(requests)

    def slow_to_replay(self, entries: Sequence[Entry]) -> bool:
        return bool(self._slow_events) and any(
            _decode_name(event).name in self._slow_events
            for entry in entries
            for record in entry.records
            for event in record.events
        )


class Catalogue:
    def __init__(self, types: Sequence[RoomType]) -> None:
        self._types = {each.kind.name: each for each in types}
        kinds = [each.kind for each in types]
        self.lists = {name: live for kind in kinds for name, live in kind.lists.items()}
        self.list_owners = [(name, kind.name) for kind in kinds for name in kind.lists]
        # Kinds may share the name of a request to a room, since the room tells them apart.
        self.room_requests = {
            name: each.kind.name for each in types for name in each.requests.keys() - each.notices
        }
        roomless = [(each, kind) for kind in kinds for each in kind.queries if not each.needs_room]
        self.roomless_queries: Parser[Query] = Parser(query for query, _ in roomless)
        self.request_owners = [
            *self.room_requests.items(),
            *((type_name(query), kind.name) for query, kind in roomless),
        ]
        require_unique("name", ((kind.name, f"kind {n}") for n, kind in enumerate(kinds, 1)))
        require_unique("list", self.list_owners)
        require_unique("request", self.request_owners)

    def __getitem__(self, kind: str) -> RoomType:
        if kind not in self._types:
            raise Refusal(
                "bad_request",
                "There is no kind of room called “{kind}”. Choose from: {kinds}.",
                kind=kind[:40],
                kinds=", ".join(self._types),
            )
        return self._types[kind]

    def __iter__(self) -> Iterator[str]:
        return iter(self._types)
