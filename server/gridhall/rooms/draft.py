"""The next entry of a log, while it is being decided."""

from random import getrandbits
from typing import TYPE_CHECKING

from msgspec import Raw

from gridhall.kind import Command, Context
from gridhall.rooms.indexes import Filing, filing_of
from gridhall.rooms.replica import Logged
from gridhall.store.entry import Entry, Record, encode

if TYPE_CHECKING:
    from gridhall.rooms.room import Room


def new_tag() -> int:
    return getrandbits(32) or 1


class Draft:
    """Commands judged one after another on a copy of the state. A lost race just drops it."""

    __slots__ = ("_answers", "_records", "_replica", "context", "news", "seq", "state")

    def __init__(self, room: "Room", now: int) -> None:
        self._replica = replica = room.replica
        self._records: list[Record] = []
        self._answers: dict[bytes, int] = {}
        self.context = Context(max(now, replica.time), room.gone)
        self.state = replica.state
        self.seq = replica.seq
        self.news: list[Logged] = []

    def earlier_answer(self, digest: bytes) -> int | None:
        return self._answers.get(digest) or self._replica.answers.get(digest)

    def decide(self, user: str, command: Command, digest: bytes = b"") -> int:
        """Give the seq of the command's first event, or the latest seq if it has none."""
        kind = self._replica.kind
        events = kind.decide(self.state, user, command, self.context)
        if not events:
            return self.seq
        if not self._records:
            self.state = kind.copy(self.state)
        first_seq = self._answers[digest] = self.seq + 1
        record = Record(digest, [])
        for event in events:
            self.seq += 1
            kind.apply(self.state, event, self.seq)
            stored = encode(event)
            record.events.append(Raw(stored))
            self.news.append((self.seq, event, stored))
        self._records.append(record)
        return first_seq

    def seal(self) -> tuple[Entry, Filing]:
        before, now = self._replica, self.context.now
        entry = Entry(before.tag, new_tag(), self.seq, now, self._records)
        return entry, filing_of(before.kind, self.state, now)
