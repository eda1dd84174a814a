"""Where a room is filed, so that lists and sweeps need not load every room."""

from collections.abc import Iterable
from typing import Any

from gridhall.kind import Kind

DEADLINES = "deadline"
KEPT = "kept"
UNUSED = "unused"

_MINUTE = 60_000


def shelf_index(shelf: str) -> str:
    return f"shelf:{shelf}"


def all_indexes(shelves: Iterable[str]) -> list[str]:
    return [DEADLINES, KEPT, UNUSED, *map(shelf_index, shelves)]


def first_scores(kind: Kind[Any], state: Any, now: int) -> dict[str, int | None]:
    scores: dict[str, int | None] = {KEPT if kind.used(state) else UNUSED: now}
    if shelf := kind.shelf(state):
        scores[shelf_index(shelf)] = now
    if (deadline := kind.deadline(state)) is not None:
        scores[DEADLINES] = deadline
    return scores


def changed_scores(
    kind: Kind[Any], before: Any, then: int, after: Any, now: int
) -> dict[str, int | None]:
    """The new scores, with None for an index that the room leaves.

    Activity is noted once a minute, so most moves change none. The deadline is the caller's.
    """
    if (
        then // _MINUTE == now // _MINUTE
        and kind.used(before) == kind.used(after)
        and kind.shelf(before) == kind.shelf(after)
    ):
        return {}
    return dict.fromkeys(first_scores(kind, before, then)) | first_scores(kind, after, now)
