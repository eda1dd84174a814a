"""Keeps a node's copy of a room abreast of what other nodes commit."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from gridhall.rooms.batches import any_of
from gridhall.rooms.codes import no_such_room
from gridhall.rooms.member import Request
from gridhall.rooms.replica import Folded
from gridhall.store.entry import Entry

if TYPE_CHECKING:
    from gridhall.rooms.room import Room


class Follower:
    """Only the room's commit loop calls these methods, so the copy has one writer."""

    __slots__ = ("_room", "doubted", "hints")

    def __init__(self, room: "Room") -> None:
        self._room = room
        self.hints: tuple[Entry, ...] = ()
        """Entries that pub/sub has brought. It may have lost others."""
        self.doubted = True

    def follow_hints(self) -> None:
        """What would be slow to take in is left to `catch_up`."""
        if not self._room.loaded:
            return
        replica, hints, self.hints = self._room.replica, self.hints, ()
        if not replica.offering.slow_to_replay(hints):
            self._take(replica.fold(hints))
        if hints[-1].seq > replica.seq:
            self.doubted = True

    async def catch_up(self, batch: Sequence[Request]) -> bool:
        """Load the room or read what it lacks. Says whether that is enough to answer the batch."""
        self.doubted = False
        room = self._room
        if not room.loaded:
            await room.load()
            return not any_of(batch, room.replica.offering.commands)  # A load awaits no replica.
        replica = room.replica
        # A resent command gets its `ok` from what is read here, so replicas must have that too.
        replicated = any_of(batch, replica.offering.commands)
        found = await room.hall.store.logs.read(room.keys, replica.seq, replica.tag, replicated)
        if found is None:
            raise no_such_room()
        head_tag, entries = found
        if replica.offering.slow_to_replay(entries):
            self._take(await asyncio.to_thread(replica.fold, entries))
        elif entries:
            self._take(replica.fold(entries))
        if replica.tag != head_tag:  # A failover lost our tail, or the gap has been trimmed.
            await room.load()
        return True

    async def recall_answers(self) -> None:
        """A busy room has many, so they are not read before they can matter."""
        room, replica = self._room, self._room.replica
        stored = await room.hall.store.logs.load(room.keys, with_answers=True)
        if stored is None:
            raise no_such_room()
        replica.answers = await asyncio.to_thread(replica.with_earlier_answers, stored.answers)
        replica.unrecalled = 0

    def _take(self, folded: Folded) -> None:
        if folded.entries:
            self._room.replica.take(folded)
            self._room.audience.announce(self._room.replica, folded.news)
