"""Lists of rooms: the public shelves, and each user's own."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from gridhall.rooms.cards import Cards
from gridhall.rooms.indexes import shelf_index
from gridhall.rooms.presence import merged
from gridhall.store.keys import RoomKeys
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.rooms.hall import Hall

OWN_SHELF = "mine"
PAGE_SIZE = 12
SHELF_SIZE = 600
"""Only so many of a shelf's latest rooms are considered."""
CACHE_SECONDS = 1.0


class Listing(Struct):
    room: str
    kind: str
    card: Mapping[str, Any]
    present: int


class Page(Struct):
    rooms: list[Listing]
    more: bool


class Lobby:
    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self._cards = Cards(hall)
        self._pages: dict[tuple[str, int], asyncio.Task[Page]] = {}

    async def page(self, shelf: str, number: int, user: str, kind: str | None) -> Page:
        """`kind` narrows the user's own shelf. The public ones each hold one kind anyway."""
        hall = self._hall
        if shelf == OWN_SHELF:
            kinds = hall.catalogue if kind is None else [hall.catalogue[kind].kind.name]
            most = min((number + 1) * PAGE_SIZE, SHELF_SIZE) + 1
            codes = await hall.store.guests.rooms(user, kinds, most)
            return await self._fill(codes[:SHELF_SIZE], number, None)
        if shelf not in hall.catalogue.shelves:
            raise Refusal("bad_request", "There is no list called “{shelf}”.", shelf=shelf[:40])
        if not hall.policy.lists or number * PAGE_SIZE >= SHELF_SIZE:
            return Page([], more=False)
        # Everyone on the home page asks for the same few pages, so they share each reading.
        if (shelf, number) not in self._pages:
            task = self._pages[shelf, number] = asyncio.create_task(self._read(shelf, number))
            forget = partial(self._pages.pop, (shelf, number))
            task.add_done_callback(lambda _: task.get_loop().call_later(CACHE_SECONDS, forget))
        return await asyncio.shield(self._pages[shelf, number])

    async def _read(self, shelf: str, number: int) -> Page:
        hall = self._hall
        codes = [
            code for code, _ in await hall.store.logs.top(shelf_index(shelf), None, SHELF_SIZE)
        ]
        if hall.catalogue.shelves[shelf]:
            # Abandoned rooms go before the pages are cut, and their rosters spare loading them.
            rosters = await asyncio.gather(*(hall.store.notes.rosters(RoomKeys(c)) for c in codes))
            codes = [
                code
                for code, stored in zip(codes, rosters, strict=True)
                if any(
                    each.role == "player" for each in merged(stored, hall.pulse.nodes, ()).people
                )
            ]
        return await self._fill(codes, number, shelf)

    async def _fill(self, codes: Sequence[str], number: int, shelf: str | None) -> Page:
        start, end = number * PAGE_SIZE, (number + 1) * PAGE_SIZE
        listings = await asyncio.gather(*(self._listing(code, shelf) for code in codes[start:end]))
        return Page([listing for listing in listings if listing], more=len(codes) > end)

    async def _listing(self, code: str, shelf: str | None) -> Listing | None:
        hall, keys = self._hall, RoomKeys(code)
        card = await self._cards.get(keys)
        if card is None:
            return None
        roster = merged(await hall.store.notes.rosters(keys), hall.pulse.nodes, card.people)
        if shelf:
            attended = any(person.user in card.people for person in roster.people)
            if card.shelf != shelf or (card.kind.shelves[shelf] and not attended):
                return None
        return Listing(code, card.kind.name, card.face, roster.count)
