"""What lists show of rooms. Loading a large room for every look at a list would be too dear."""

import asyncio
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from gridhall.rooms.extension import Copy, Rooms
from gridhall.rooms.kind import Kind
from gridhall.store.keys import RoomKeys
from gridhall.wire.refusal import Refusal, TooNew

CARDS_KEPT = 2000


class Card(NamedTuple):
    seq: int
    tag: int
    kind: Kind[Any]
    listed_in: str | None
    people: Collection[str]
    expected: Mapping[str, bool]
    face: Mapping[str, Any]
    time: int
    used: bool


class Cards:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._kept: dict[str, Card] = {}
        """Least recently shown first."""

    async def get(self, keys: RoomKeys) -> Card | None:
        """The room's card as of now, or None if the room is gone or cannot be read here."""
        old = self._kept.get(keys.code)
        try:
            copy = await self._rooms.read(keys, *((old.seq, old.tag) if old else ()))
        except Refusal as refusal:
            if refusal.code == "no_such_room" or isinstance(refusal, TooNew):
                return None
            raise
        card = await _draw(copy) if copy else old
        assert card
        self._kept.pop(keys.code, None)
        self._kept[keys.code] = card
        if len(self._kept) > CARDS_KEPT:
            del self._kept[next(iter(self._kept))]
        return card


async def _draw(copy: Copy) -> Card:
    kind, state, seq, tag, time = copy.kind, copy.state, copy.seq, copy.tag, copy.time
    face = await asyncio.to_thread(kind.card, state) if kind.bulky(state) else kind.card(state)
    listed_in, people = kind.listed_in(state), kind.people(state)
    return Card(
        seq, tag, kind, listed_in, people, kind.expected(state), face, time, kind.used(state)
    )
