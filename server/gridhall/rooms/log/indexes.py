"""Where a room is indexed, so that lists and sweeps need not load every room."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from msgspec import Struct

from gridhall.rooms.kind import Kind

DEADLINES = "deadline"
KEPT = "kept"
UNUSED = "unused"

_MINUTE = 60_000

Scores: TypeAlias = dict[str, int | None]
"""A room's score in some indexes, with None for one that it leaves."""


def list_index(name: str) -> str:
    return f"shelf:{name}"


def all_indexes(lists: Iterable[str]) -> list[str]:
    return [DEADLINES, KEPT, UNUSED, *map(list_index, lists)]


class IndexEntry(Struct, frozen=True, gc=False):
    """All that the indexes know of a room."""

    time: int
    deadline: int | None
    used: bool
    listed_in: str | None

    def scores(self) -> Scores:
        scores: Scores = {KEPT if self.used else UNUSED: self.time}
        if self.listed_in:
            scores[list_index(self.listed_in)] = self.time
        if self.deadline is not None:
            scores[DEADLINES] = self.deadline
        return scores

    def changes_from(self, before: "IndexEntry") -> Scores:
        # Activity is noted once a minute, so most moves write no index but the deadline's.
        same_minute = self.time // _MINUTE == before.time // _MINUTE
        if same_minute and self.used == before.used and self.listed_in == before.listed_in:
            return {} if self.deadline == before.deadline else {DEADLINES: self.deadline}
        return dict.fromkeys(before.scores()) | self.scores()


def index_entry_of(kind: Kind[Any], state: Any, time: int) -> IndexEntry:
    return IndexEntry(time, kind.deadline(state), kind.used(state), kind.listed_in(state))
