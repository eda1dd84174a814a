"""The next entry of a log, while it is being decided."""

from collections.abc import Mapping
from random import getrandbits
from typing import Any, Self

from msgspec import Raw, Struct

from gridhall.rooms.kind import Command, Context, Logged
from gridhall.rooms.log.indexes import index_entry_of
from gridhall.rooms.log.replica import Folded, Replica
from gridhall.store.entry import Entry, Record, encode


def new_tag() -> int:
    return getrandbits(32) or 1


class Draft(Struct, gc=False):
    """Commands judged one after another on a copy of the state. A lost race just drops it."""

    replica: Replica
    context: Context
    state: Any
    seq: int
    news: list[Logged]
    digests: dict[bytes, int]
    _records: list[Record]
    admits: bool = False
    """Whether someone is to join, and will need a snapshot."""

    @classmethod
    def after(cls, replica: Replica, now: int, gone: Mapping[str, int]) -> Self:
        context = Context(now if now > replica.time else replica.time, gone)
        return cls(replica, context, replica.state, replica.seq, [], {}, [])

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
            if kind.date:
                kind.date(state, self.context.now)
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

    def seal(self) -> Folded:
        before, now = self.replica, self.context.now
        entry = Entry(before.tag, new_tag(), self.seq, now, self._records)
        indexed = index_entry_of(before.kind, self.state, now)
        return Folded(entry, self.state, indexed, self.digests, self.news)
