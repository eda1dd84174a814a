"""A node's copy of one room's log, folded into a state."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec import DecodeError

from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.codes import no_such_room
from gridhall.rooms.kind import Event
from gridhall.rooms.log.dedupe import Dedupe
from gridhall.rooms.log.indexes import IndexEntry, index_entry_of
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import Logs, StoredRoom
from gridhall.wire.refusal import Refusal

Logged: TypeAlias = tuple[int, Event, bytes]
"""An event with its seq and its stored bytes."""


class Folded(NamedTuple):
    """Entries that carry on from a replica's head, and what they come to."""

    entries: list[Entry]
    news: list[Logged]
    state: Any


def _too_new() -> Refusal:
    return Refusal("unavailable", "This room was saved by a newer release of gridhall.")


class Replica:
    """`state` is replaced and never changed, so threads and slow readers may hold on to it."""

    __slots__ = (
        "code",
        "dedupe",
        "index_entry",
        "kind",
        "room_type",
        "saved",
        "seq",
        "state",
        "tag",
        "time",
        "unrecalled",
    )

    def __init__(self, code: str, stored: StoredRoom, catalogue: Catalogue) -> None:
        self.code = code
        checkpoint, entries, origin = stored.checkpoint, stored.entries, stored.origin
        if origin.kind not in catalogue:
            raise _too_new()
        self.room_type = catalogue[origin.kind]
        self.kind = self.room_type.kind
        self.seq, self.tag, self.time = origin.seq, origin.tag, origin.time
        self.saved = checkpoint.seq if checkpoint else 0
        """The seq of the latest checkpoint that this node knows of."""
        self.dedupe = Dedupe()
        self.unrecalled = self.saved
        """Up to this seq, the requests' digests are only in Redis so far."""
        self.state: Any
        if checkpoint and self.kind.restore:
            self.state = self.kind.restore(checkpoint.state)
        else:
            first, *entries = entries
            self.state = self.kind.start(self._decode(bytes(first.records[0].events[0])))
        self.index_entry = index_entry_of(self.kind, self.state, self.time)
        if entries:
            self.take(self.fold(entries))

    def fold(self, entries: Sequence[Entry]) -> Folded:
        """Apply those that carry on from the head to a copy. This may run in a thread."""
        state, seq, tag = None, self.seq, self.tag
        followed, news = [], []
        for entry in entries:
            if entry.after != tag:
                continue
            if state is None:
                state = self.kind.copy(self.state)
            for record in entry.records:
                for stored in map(bytes, record.events):
                    seq += 1
                    event = self._decode(stored)
                    self.kind.apply(state, event, seq)
                    news.append((seq, event, stored))
            tag = entry.tag
            followed.append(entry)
        return Folded(followed, news, state)

    def take(self, folded: Folded) -> None:
        for entry in folded.entries:
            first_seq = self.seq + 1
            for record in entry.records:
                if record.digest:
                    self.dedupe.newer[record.digest] = first_seq
                first_seq += len(record.events)
            self.state = folded.state
            self.seq, self.tag, self.time = entry.seq, entry.tag, entry.time
        self.index_entry = index_entry_of(self.kind, self.state, self.time)

    def advance(
        self, entry: Entry, state: Any, index_entry: IndexEntry, digests: dict[bytes, int]
    ) -> None:
        """Move the head to an entry of this node's, which Redis has accepted."""
        self.state, self.seq, self.tag, self.time = state, entry.seq, entry.tag, entry.time
        self.index_entry = index_entry
        self.dedupe.newer |= digests

    def with_earlier_digests(self, pages: list[dict[bytes, int]]) -> Dedupe:
        """This may run in a thread. Later pages only repeat what the log has told."""
        earlier = [page for page in pages if max(page.values(), default=0) <= self.unrecalled]
        return Dedupe([*earlier, self.dedupe.after(0)])

    def _decode(self, stored: bytes) -> Event:
        try:
            return self.room_type.events.decode(stored)
        except DecodeError:
            raise _too_new() from None


async def load_replica(keys: RoomKeys, logs: Logs, catalogue: Catalogue) -> Replica:
    stored = await logs.load(keys, with_digests=False)
    if stored is None:
        raise no_such_room()
    kind = stored.origin.kind
    slow = kind in catalogue and catalogue[kind].slow_to_replay(stored.entries)
    if slow or stored.checkpoint:  # Unpacking one may take long.
        return await asyncio.to_thread(Replica, keys.code, stored, catalogue)
    return Replica(keys.code, stored, catalogue)
