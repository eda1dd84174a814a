"""The next entry of a log, while it is being decided."""

from random import getrandbits
from typing import TYPE_CHECKING

from msgspec import Raw

from gridhall.rooms.indexes import Filing, Scores, filing_of
from gridhall.rooms.kind import Command, Context
from gridhall.store.entry import Entry, Record, encode

if TYPE_CHECKING:
    from gridhall.rooms.replica import Logged
    from gridhall.rooms.room import Room


def new_tag() -> int:
    return getrandbits(32) or 1


class Draft:
    """Commands judged one after another on a copy of the state. A lost race just drops it."""

    __slots__ = (
        "_records",
        "_replica",
        "admits",
        "answers",
        "context",
        "entry",
        "filing",
        "news",
        "seq",
        "state",
    )
    entry: Entry
    filing: Filing
    """These two are set by `seal`."""

    def __init__(self, room: "Room", now: int) -> None:
        self._replica = replica = room.replica
        self._records: list[Record] = []
        self.answers: dict[bytes, int] = {}
        self.context = Context(now if now > replica.time else replica.time, room.gone)
        self.state = replica.state
        self.seq = replica.seq
        self.news: list[Logged] = []
        self.admits = False
        """Whether someone is to join, and will need a snapshot."""

    def earlier_answer(self, digest: bytes) -> int | None:
        return self._replica.answers.get(digest) or self.answers.get(digest)

    def decide(self, user: str, command: Command, digest: bytes = b"") -> int:
        """Give the seq of the command's first event, or the latest seq if it has none."""
        kind, state, seq = self._replica.kind, self.state, self.seq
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
            self.answers[digest] = first_seq
        return first_seq

    def seal(self) -> Scores:
        """Give the changes to the indexes that go with the entry."""
        before, now = self._replica, self.context.now
        self.entry = Entry(before.tag, new_tag(), self.seq, now, self._records)
        self.filing = filing_of(before.kind, self.state, now)
        return self.filing.changes_from(before.filing)
