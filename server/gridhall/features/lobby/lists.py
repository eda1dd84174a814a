"""Lists of rooms: the public ones, and each user's own. On the wire, a list is a `shelf`."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import compress
from typing import Annotated, Any

from msgspec import Meta, Struct

from gridhall.features.lobby.cards import Cards
from gridhall.features.presence import Roster, merged
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.catalogue import Catalogue, require_unique
from gridhall.rooms.extension import Rooms
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.runtime.policy import Policy
from gridhall.store.keys import RoomKeys
from gridhall.store.store import Store
from gridhall.wire.refusal import Refusal

OWN_LIST = "mine"
PAGE_SIZE = 12
LIST_SIZE = 600
"""Only so many of a list's latest rooms are considered."""
EMPTY_ROOMS_SKIPPED = 100
CACHE_SECONDS = 1.0


class ListRooms(Call, frozen=True, tag="list"):
    shelf: str
    page: Annotated[int, Meta(ge=0)] = 0
    kind: str | None = None
    """Narrows the user's own list. The public ones each hold one kind anyway."""
    tidy: bool = False
    """Leaves empty rooms off the user's own list."""


class Forget(Call, frozen=True, tag="forget"):
    room: Annotated[str, Meta(max_length=64)]


class Listing(Struct):
    room: str
    kind: str
    card: Mapping[str, Any]
    present: int
    time: int


class Lists:
    def __init__(
        self, rooms: Rooms, store: Store, catalogue: Catalogue, heartbeat: Heartbeat, policy: Policy
    ) -> None:
        require_unique("list", [(OWN_LIST, "the lobby"), *catalogue.list_owners])
        self._rooms = rooms
        self._store = store
        self._catalogue = catalogue
        self._heartbeat = heartbeat
        self._are_public = policy.lists
        self.cards = Cards(rooms)
        self._pages: dict[tuple[str, int], asyncio.Task[Fields]] = {}
        self.routes: list[Route] = [(ListRooms, self._list), (Forget, self._forget)]

    async def _list(self, caller: Caller, asked: ListRooms) -> Fields:
        name, number, catalogue = asked.shelf, asked.page, self._catalogue
        if name == OWN_LIST:
            kinds = catalogue if asked.kind is None else [catalogue[asked.kind].kind.name]
            most = min((number + 1) * PAGE_SIZE, LIST_SIZE) + 1
            read = self._tidied if asked.tidy else self._store.guests.rooms
            codes = await read(caller.user, list(kinds), most)
            return await self._page(codes[:LIST_SIZE], number, None)
        if name not in catalogue.lists:
            raise Refusal("bad_request", "There is no list called “{shelf}”.", shelf=name[:40])
        if not self._are_public or number * PAGE_SIZE >= LIST_SIZE:
            return {"rooms": [], "more": False}
        # Everyone on the home page asks for the same few pages, so they share each reading.
        if (name, number) not in self._pages:
            task = self._pages[name, number] = asyncio.create_task(self._read(name, number))
            forget = partial(self._pages.pop, (name, number))
            task.add_done_callback(lambda _: task.get_loop().call_later(CACHE_SECONDS, forget))
        return await asyncio.shield(self._pages[name, number])

    async def _tidied(self, user: str, kinds: Sequence[str], most: int) -> list[str]:
        """An empty room stays if it is the latest, or if someone waits in it."""
        codes = await self._store.guests.rooms(user, kinds, most + EMPTY_ROOMS_SKIPPED)
        kept = codes[:1]
        for start in range(1, len(codes), PAGE_SIZE):
            some = codes[start : start + PAGE_SIZE]
            kept += compress(some, await asyncio.gather(*map(self._matters, some)))
            if len(kept) >= most:
                break
        return kept

    async def _matters(self, code: str) -> bool:
        card = await self.cards.get(keys := RoomKeys(code))
        return card is not None and (card.used or (await self._roster(keys, ())).count > 0)

    async def _forget(self, caller: Caller, forget: Forget) -> Fields:
        await self._store.guests.forget_room(caller.user, self._catalogue, forget.room)
        return {}

    async def _read(self, name: str, number: int) -> Fields:
        codes = await self._store.acts.listable(await self._rooms.listed(name, LIST_SIZE))
        if self._catalogue.lists[name]:
            # Abandoned rooms go before the pages are cut, and their rosters spare loading them.
            rosters = await asyncio.gather(*(self._roster(RoomKeys(code), ()) for code in codes))
            has_player = [any(each.role == "player" for each in one.people) for one in rosters]
            codes = list(compress(codes, has_player))
        return await self._page(codes, number, name)

    async def _page(self, codes: Sequence[str], number: int, name: str | None) -> Fields:
        start, end = number * PAGE_SIZE, (number + 1) * PAGE_SIZE
        listings = await asyncio.gather(*(self._listing(code, name) for code in codes[start:end]))
        return {"rooms": [listing for listing in listings if listing], "more": len(codes) > end}

    async def _listing(self, code: str, name: str | None) -> Listing | None:
        keys = RoomKeys(code)
        card = await self.cards.get(keys)
        if card is None:
            return None
        roster = await self._roster(keys, card.people)
        if name:
            attended = any(person.user in card.people for person in roster.people)
            if card.listed_in != name or (card.kind.lists[name] and not attended):
                return None
        return Listing(code, card.kind.name, card.face, roster.count, card.time)

    async def _roster(self, keys: RoomKeys, first: Collection[str]) -> Roster:
        return merged(await self._store.rosters.read(keys), self._heartbeat.nodes, first)
