"""Keeps a node's copy of a room abreast of what other nodes commit."""

import asyncio
from typing import TYPE_CHECKING

from gridhall.rooms.codes import no_such_room
from gridhall.store.entry import Entry

if TYPE_CHECKING:
    from gridhall.rooms.room import Room


class Follower:
    """Only the room's commit loop calls these methods, so the copy has one writer."""

    __slots__ = ("_room", "doubted", "hints")

    def __init__(self, room: "Room") -> None:
        self._room = room
        self.hints: list[Entry] = []
        """Entries that pub/sub has brought. It may have lost others."""
        self.doubted = False

    async def follow_hints(self) -> None:
        hints, self.hints = self.hints, []
        await self._take_in(hints)
        if hints[-1].seq > self._room.replica.seq:
            self.doubted = True

    async def catch_up(self, replicated: bool) -> None:
        self.doubted = False
        room, replica = self._room, self._room.replica
        found = await room.hall.store.logs.read(room.keys, replica.seq, replica.tag, replicated)
        if found is None:
            raise no_such_room()
        head_tag, entries = found
        if entries:
            await self._take_in(entries)
        if replica.tag != head_tag:  # A failover lost our tail, or the gap has been trimmed.
            await room.load()

    async def recall_answers(self) -> None:
        """A busy room has many, so they are not read before they can matter."""
        room, replica = self._room, self._room.replica
        stored = await room.hall.store.logs.load(room.keys, with_answers=True)
        if stored is None:
            raise no_such_room()
        replica.answers = await asyncio.to_thread(replica.with_earlier_answers, stored.answers)
        replica.unrecalled = 0

    async def _take_in(self, entries: list[Entry]) -> None:
        replica = self._room.replica
        if replica.offering.slow_to_replay(entries):
            folded = await asyncio.to_thread(replica.fold, entries)
        else:
            folded = replica.fold(entries)
        replica.take(folded)
        if folded.news:
            self._room.audience.announce(replica, folded.news)
