"""Where a room is filed, so that lists and sweeps need not load every room."""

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


def shelf_index(shelf: str) -> str:
    return f"shelf:{shelf}"


def all_indexes(shelves: Iterable[str]) -> list[str]:
    return [DEADLINES, KEPT, UNUSED, *map(shelf_index, shelves)]


class Filing(Struct, frozen=True, gc=False):
    """All that the indexes know of a room."""

    time: int
    deadline: int | None
    used: bool
    shelf: str | None

    def scores(self) -> Scores:
        scores: Scores = {KEPT if self.used else UNUSED: self.time}
        if self.shelf:
            scores[shelf_index(self.shelf)] = self.time
        if self.deadline is not None:
            scores[DEADLINES] = self.deadline
        return scores

    def changes_from(self, before: "Filing") -> Scores:
        # Activity is noted once a minute, so most moves write no index but the deadline's.
        same_minute = self.time // _MINUTE == before.time // _MINUTE
        if same_minute and self.used == before.used and self.shelf == before.shelf:
            return {} if self.deadline == before.deadline else {DEADLINES: self.deadline}
        return dict.fromkeys(before.scores()) | self.scores()


def filing_of(kind: Kind[Any], state: Any, time: int) -> Filing:
    return Filing(time, kind.deadline(state), kind.used(state), kind.shelf(state))
