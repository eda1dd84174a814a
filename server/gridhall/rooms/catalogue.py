"""Kinds of room, made ready for decoding their requests and their logs."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any

from msgspec import Struct, msgpack

from gridhall.rooms.chat import Chat
from gridhall.rooms.companion import Companion
from gridhall.rooms.kind import Event, Kind, Query
from gridhall.rooms.presence import Presence
from gridhall.store.entry import Entry
from gridhall.wire.encoding import AskKey, JoinRoom, LeaveRoom, Parser, type_name
from gridhall.wire.refusal import Refusal


class _Named(Struct):
    name: str


_decode_name = msgpack.Decoder(_Named).decode


class Offering:
    """A kind with the companions that its rooms get."""

    def __init__(self, kind: Kind[Any], companions: Sequence[type[Companion]] = ()) -> None:
        self.kind = kind
        self.companions: Sequence[type[Companion]] = (Presence, Chat, *companions)
        self.settings = msgpack.Decoder(kind.settings)
        self.events: msgpack.Decoder[Event] = msgpack.Decoder(reduce(or_, kind.events))
        asides = [aside for companion in self.companions for aside in companion.asides]
        self.commands = frozenset(map(type_name, kind.commands))
        self.slow_commands = frozenset(type_name(each) for each in kind.commands if each.slow)
        self._slow_events = frozenset(type_name(each) for each in kind.events if each.slow)
        self.unjudged = frozenset(map(type_name, asides)) | {type_name(LeaveRoom)}
        """The requests whose answer does not depend on the log."""
        self.requests: Parser[Struct] = Parser(
            [
                JoinRoom,
                LeaveRoom,
                AskKey,
                *kind.commands,
                *(query for query in kind.queries if query.needs_room),
                *asides,
            ]
        )

    def slow_to_replay(self, entries: Sequence[Entry]) -> bool:
        return bool(self._slow_events) and any(
            _decode_name(event).name in self._slow_events
            for entry in entries
            for record in entry.records
            for event in record.events
        )


class Catalogue:
    def __init__(self, offerings: Sequence[Offering]) -> None:
        self._offerings = {offering.kind.name: offering for offering in offerings}
        kinds = [offering.kind for offering in offerings]
        self.shelves = {shelf: live for kind in kinds for shelf, live in kind.shelves.items()}
        self.room_requests = {name for offering in offerings for name in offering.requests}
        self.roomless_queries: Parser[Query] = Parser(
            query for kind in kinds for query in kind.queries if not query.needs_room
        )

    def __getitem__(self, kind: str) -> Offering:
        if kind not in self._offerings:
            raise Refusal(
                "bad_request",
                "There is no kind of room called “{kind}”. Choose from: {kinds}.",
                kind=kind[:40],
                kinds=", ".join(self._offerings),
            )
        return self._offerings[kind]

    def __iter__(self) -> Iterator[str]:
        return iter(self._offerings)

    def __contains__(self, kind: str) -> bool:
        return kind in self._offerings
