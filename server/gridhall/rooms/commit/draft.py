"""The next entry of a log, while it is being decided."""

from collections.abc import Mapping
from random import getrandbits

from msgspec import Raw

from gridhall.rooms.kind import Command, Context
from gridhall.rooms.log.indexes import IndexEntry, Scores, index_entry_of
from gridhall.rooms.log.replica import Logged, Replica
from gridhall.store.entry import Entry, Record, encode


def new_tag() -> int:
    return getrandbits(32) or 1


class Draft:
    """Commands judged one after another on a copy of the state. A lost race just drops it."""

    __slots__ = (
        "_records",
        "admits",
        "context",
        "digests",
        "entry",
        "index_entry",
        "news",
        "replica",
        "seq",
        "state",
    )
    entry: Entry
    index_entry: IndexEntry
    """These two are set by `seal`."""

    def __init__(self, replica: Replica, now: int, gone: Mapping[str, int]) -> None:
        self.replica = replica
        self._records: list[Record] = []
        self.digests: dict[bytes, int] = {}
        self.context = Context(now if now > replica.time else replica.time, gone)
        self.state = replica.state
        self.seq = replica.seq
        self.news: list[Logged] = []
        self.admits = False
        """Whether someone is to join, and will need a snapshot."""

    def earlier_seq(self, digest: bytes) -> int | None:
        return self.replica.dedupe.get(digest) or self.digests.get(digest)

    def decide(self, user: str, command: Command, digest: bytes = b"") -> int:
        """Give the seq of the command's first event, or the latest seq if it has none."""
        kind, state, seq = self.replica.kind, self.state, self.seq
        events = kind.decide(state, user, command, self.context)
        if not events:
            return seq
        if not self._records:
            state = self.state = kind.copy(state)
        first_seq, stored_events = seq + 1, []
        for event in events:
            seq += 1
            kind.apply(state, event, seq)
            stored = encode(event)
            stored_events.append(Raw(stored))
            self.news.append((seq, event, stored))
        self.seq = seq
        self._records.append(Record(digest, stored_events))
        if digest:
            self.digests[digest] = first_seq
        return first_seq

    def seal(self) -> Scores:
        """Give the changes to the indexes that go with the entry."""
        before, now = self.replica, self.context.now
        self.entry = Entry(before.tag, new_tag(), self.seq, now, self._records)
        self.index_entry = index_entry_of(before.kind, self.state, now)
        return self.index_entry.changes_from(before.index_entry)
