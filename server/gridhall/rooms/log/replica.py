"""A node's copy of one room's log, folded into a state."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import DecodeError, Struct

from gridhall.rooms.catalogue import Catalogue, RoomType
from gridhall.rooms.codes import no_such_room
from gridhall.rooms.kind import Event, Kind, Logged
from gridhall.rooms.log.dedupe import Dedupe
from gridhall.rooms.log.indexes import IndexEntry, index_entry_of
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import Logs, StoredRoom
from gridhall.wire.refusal import TooNew


class Folded(Struct, gc=False):
    """What some entries that carry on from a replica's head come to."""

    last: Entry
    state: Any
    index_entry: IndexEntry
    digests: dict[bytes, int]
    news: list[Logged]


def _too_new() -> TooNew:
    return TooNew("unavailable", "This room was saved by a newer release of gridhall.")


@dataclass(slots=True, eq=False)
class Replica:
    """`state` is replaced and never changed, so threads and slow readers may hold on to it."""

    code: str
    room_type: RoomType
    kind: Kind[Any]
    state: Any
    seq: int
    tag: int
    time: int
    index_entry: IndexEntry
    saved: int
    """The seq of the latest checkpoint that this node knows of."""
    unrecalled: int
    """Up to this seq, the requests' digests are only in Redis so far."""
    dedupe: Dedupe = field(default_factory=Dedupe)

    def fold(self, entries: Sequence[Entry]) -> Folded | None:
        """Apply those that carry on from the head, if any do, to a copy. May run in a thread."""
        state, seq, last = self.kind.copy(self.state), self.seq, None
        news, digests = [], {}
        for entry in entries:
            if entry.after != (last or self).tag:
                continue
            last = entry
            if self.kind.date:
                self.kind.date(state, entry.time)
            for record in entry.records:
                if record.digest:
                    digests[record.digest] = seq + 1
                for stored in map(bytes, record.events):
                    seq += 1
                    event = _decode(self.room_type, stored)
                    self.kind.apply(state, event, seq)
                    news.append((seq, event, stored))
        if last is None:
            return None
        return Folded(last, state, index_entry_of(self.kind, state, last.time), digests, news)

    def advance(self, folded: Folded) -> None:
        """Move the head to an entry that Redis has accepted."""
        last, self.state, self.index_entry = folded.last, folded.state, folded.index_entry
        self.seq, self.tag, self.time = last.seq, last.tag, last.time
        self.dedupe.newer |= folded.digests

    def with_earlier_digests(self, pages: list[dict[bytes, int]]) -> Dedupe:
        """This may run in a thread. Later pages only repeat what the log has told."""
        earlier = [page for page in pages if max(page.values(), default=0) <= self.unrecalled]
        return Dedupe([*earlier, self.dedupe.after(0)])


def _decode(room_type: RoomType, stored: bytes) -> Event:
    try:
        return room_type.events.decode(stored)
    except DecodeError:
        raise _too_new() from None


def replay(code: str, stored: StoredRoom, room_type: RoomType) -> Replica:
    kind, origin, entries = room_type.kind, stored.origin, stored.entries
    if stored.checkpoint and kind.restore:
        state, saved = kind.restore(stored.checkpoint.state), origin.seq
    else:
        state, saved = kind.start(_decode(room_type, bytes(entries[0].records[0].events[0]))), 0
    head = origin.seq, origin.tag, origin.time, index_entry_of(kind, state, origin.time)
    replica = Replica(code, room_type, kind, state, *head, saved, saved or stored.packed)
    if folded := replica.fold(entries):
        replica.advance(folded)
    return replica


async def load_replica(keys: RoomKeys, logs: Logs, catalogue: Catalogue) -> Replica:
    stored = await logs.load(keys, with_digests=False)
    if stored is None:
        raise no_such_room()
    if stored.origin.kind not in catalogue:
        raise _too_new()
    room_type = catalogue[stored.origin.kind]
    if stored.checkpoint or room_type.slow_to_replay(stored.entries):
        return await asyncio.to_thread(replay, keys.code, stored, room_type)
    return replay(keys.code, stored, room_type)
