"""Keeps a node's copy of a room abreast of what other nodes commit."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.codes import no_such_room
from gridhall.rooms.kind import Logged
from gridhall.rooms.log.indexes import DEADLINES
from gridhall.rooms.log.replica import Folded, Replica, load_replica
from gridhall.rooms.member import Request
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import Logs

logger = logging.getLogger(__name__)


class Host(Protocol):
    """The room, as its follower sees it."""

    keys: RoomKeys

    async def on_load(self, replica: Replica) -> None:
        """The whole log has been read: at first, or in place of a copy that went wrong."""

    def on_news(self, news: Sequence[Logged]) -> None:
        """The copy has taken in other nodes' events."""


@dataclass(slots=True, eq=False)
class Follower:
    """Only the room's commit loop calls these methods, so the copy has one writer."""

    host: Host
    logs: Logs
    catalogue: Catalogue
    replica: Replica = field(init=False)
    loaded: bool = False
    hints: tuple[Entry, ...] = ()
    """Entries that pub/sub has brought. It may have lost others."""
    doubted: bool = True

    def follow_hints(self) -> None:
        """What would be slow to take in is left to `catch_up`."""
        hints, self.hints = self.hints, ()
        if self.loaded and not self.replica.room_type.slow_to_replay(hints):
            self._take(self.replica.fold(hints))
        if not self.loaded or hints[-1].seq > self.replica.seq:
            self.doubted = True

    async def catch_up(self, batch: Sequence[Request]) -> bool:
        """Read what the copy lacks. Says whether the batch may be answered from what was read."""
        self.doubted = False
        if not self.loaded:
            await self._load()
            return not self._has_commands(batch)  # A load awaits no replica.
        replica = self.replica
        # A resent command gets its `ok` from what is read, so replicas must have that too.
        found = await self.logs.read(self.host.keys, replica.seq, self._has_commands(batch))
        if found is None:
            raise no_such_room()
        head_tag, entries = found
        if replica.room_type.slow_to_replay(entries):
            self._take(await asyncio.to_thread(replica.fold, entries))
        elif entries:
            self._take(replica.fold(entries))
        if replica.tag != head_tag:  # A failover has lost our tail, or the gap has been trimmed.
            await self._load()
            if self.replica.tag != head_tag:
                await self._mend(head_tag)
        return True

    async def recall_digests(self) -> None:
        """A busy room has many, so they are not read before they can matter."""
        replica, stored = self.replica, await self.logs.load(self.host.keys, with_digests=True)
        if stored is None:
            raise no_such_room()
        replica.dedupe = await asyncio.to_thread(replica.with_earlier_digests, stored.digests)
        replica.unrecalled = 0

    async def _load(self) -> None:
        self.replica = await load_replica(self.host.keys, self.logs, self.catalogue)
        await self.host.on_load(self.replica)
        self.loaded = True

    async def _mend(self, head_tag: int) -> None:
        """Unless the log has merely grown, it is damaged, and no commit could ever succeed."""
        replica = self.replica
        deadline = DEADLINES, replica.index_entry.deadline
        if await self.logs.mend(self.host.keys, head_tag, replica.seq, replica.tag, deadline):
            logger.error(
                "room %s had a damaged log, and goes on from event %d", replica.code, replica.seq
            )

    def _has_commands(self, batch: Sequence[Request]) -> bool:
        return any(request.type in self.replica.room_type.commands for request in batch)

    def _take(self, folded: Folded | None) -> None:
        if folded:
            self.replica.advance(folded)
            self.host.on_news(folded.news)
