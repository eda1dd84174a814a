"""Keeps a node's copy of a room abreast of what other nodes commit."""

import asyncio
from collections.abc import Sequence
from typing import Protocol

from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.codes import no_such_room
from gridhall.rooms.log.replica import Folded, Logged, Replica, load_replica
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import Logs


class Listener(Protocol):
    async def on_load(self, replica: Replica) -> None:
        """The whole log has been read: at first, or in place of a copy that went wrong."""

    def announce(self, news: Sequence[Logged]) -> None:
        """The replica has just taken these events in."""


class Follower:
    """Only the room's commit loop calls these methods, so the copy has one writer."""

    __slots__ = ("_catalogue", "_keys", "_listener", "_logs", "doubted", "hints", "replica")

    def __init__(
        self, keys: RoomKeys, logs: Logs, catalogue: Catalogue, listener: Listener
    ) -> None:
        self._keys = keys
        self._logs = logs
        self._catalogue = catalogue
        self._listener = listener
        self.replica: Replica | None = None
        self.hints: tuple[Entry, ...] = ()
        """Entries that pub/sub has brought. It may have lost others."""
        self.doubted = True

    def follow_hints(self, replica: Replica) -> None:
        """What would be slow to take in is left to `catch_up`."""
        hints, self.hints = self.hints, ()
        if not replica.room_type.slow_to_replay(hints):
            self._take(replica, replica.fold(hints))
        if hints[-1].seq > replica.seq:
            self.doubted = True

    async def load(self) -> Replica:
        self.replica = await load_replica(self._keys, self._logs, self._catalogue)
        await self._listener.on_load(self.replica)
        return self.replica

    async def catch_up(self, replica: Replica, replicated: bool) -> Replica:
        """Read what the copy lacks. Ask for `replicated` if an `ok` may rest on that."""
        self.doubted = False
        found = await self._logs.read(self._keys, replica.seq, replica.tag, replicated)
        if found is None:
            raise no_such_room()
        head_tag, entries = found
        if replica.room_type.slow_to_replay(entries):
            self._take(replica, await asyncio.to_thread(replica.fold, entries))
        elif entries:
            self._take(replica, replica.fold(entries))
        # They differ if a failover has lost our tail, or the gap has been trimmed.
        return replica if replica.tag == head_tag else await self.load()

    async def recall_digests(self, replica: Replica) -> None:
        """A busy room has many, so they are not read before they can matter."""
        stored = await self._logs.load(self._keys, with_digests=True)
        if stored is None:
            raise no_such_room()
        replica.dedupe = await asyncio.to_thread(replica.with_earlier_digests, stored.digests)
        replica.unrecalled = 0

    def _take(self, replica: Replica, folded: Folded) -> None:
        if folded.entries:
            replica.take(folded)
            self._listener.announce(folded.news)
