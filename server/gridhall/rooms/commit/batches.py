"""Which of a room's waiting requests are judged and committed together."""

from collections.abc import Sequence

from gridhall.rooms.member import Request

MAX_BATCH = 256
MAX_BATCH_BYTES = 1 << 18
"""A batch is judged without a pause, and its events leave in one write."""


def take_batch(waiting: list[Request]) -> Sequence[Request]:
    """Remove the first requests, up to one that depends on a `join` or `leave` among them."""
    if len(waiting) == 1:
        return (waiting.pop(),)
    batch, moving, size = [], set(), 0
    for request in waiting[:MAX_BATCH]:
        if request.peer in moving or size > MAX_BATCH_BYTES:
            break
        batch.append(request)
        size += len(request.frame)
        if request.type in ("join", "leave"):
            moving.add(request.peer)
    del waiting[: len(batch)]
    return batch


def any_of(batch: Sequence[Request], types: frozenset[str]) -> bool:
    return any(request.type in types for request in batch)
