"""What lists show of rooms. Loading a large maze for every look at a list would be too dear."""

import asyncio
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from gridhall.rooms.kind import Kind
from gridhall.rooms.replica import Replica
from gridhall.store.keys import RoomKeys
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.rooms.hall import Hall

CARDS_KEPT = 2000


class Card(NamedTuple):
    seq: int
    tag: int
    kind: Kind[Any]
    shelf: str | None
    people: Collection[str]
    face: Mapping[str, Any]


class Cards:
    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self._kept: dict[str, Card] = {}
        """Least recently shown first."""

    async def get(self, keys: RoomKeys) -> Card | None:
        """The room's card as of now, or None if the room is gone."""
        try:
            card = await self._renew(keys, self._kept.get(keys.code))
        except Refusal as refusal:
            if refusal.code == "no_such_room":
                return None
            raise
        self._kept.pop(keys.code, None)
        self._kept[keys.code] = card
        if len(self._kept) > CARDS_KEPT:
            del self._kept[next(iter(self._kept))]
        return card

    async def _renew(self, keys: RoomKeys, old: Card | None) -> Card:
        room = self._hall.rooms.get(keys.code)
        if room and room.loaded:
            return old if old and old.tag == room.replica.tag else await _draw(room.replica)
        if old and await self._hall.store.logs.read(keys, old.seq, old.tag) == (old.tag, []):
            return old
        return await _draw(await self._hall.read_room(keys))


async def _draw(replica: Replica) -> Card:
    kind, state, seq, tag = replica.kind, replica.state, replica.seq, replica.tag
    face = await asyncio.to_thread(kind.card, state) if kind.bulky(state) else kind.card(state)
    return Card(seq, tag, kind, kind.shelf(state), kind.people(state), face)
