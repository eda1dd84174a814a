"""What a room does unasked once its deadline has passed, and when to look."""

import asyncio

from gridhall.rooms.commit.draft import Draft
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import SERVER, Done, JobHandlers, Tick

ALARM_MS = 10_000
"""A deadline further off needs no timer yet. The sweeper wakes the room before then, by its sweep
and by its head checks, either of which may come some seconds late."""
RETRY_MS = 1000
"""How soon to try again when a passed deadline has changed nothing."""


def alarm_seconds(last: Draft, heartbeat: Heartbeat) -> float | None:
    """When the room needs to wake, given the draft that it has just finished with."""
    deadline, then = last.replica.index_entry.deadline, last.context.now
    if deadline is None or deadline >= then + ALARM_MS:
        return None
    is_futile = deadline <= then and not last.news
    return (RETRY_MS if is_futile else max(0, deadline - max(heartbeat.now(), then))) / 1000


async def decide_what_is_due(
    draft: Draft, outages: tuple[tuple[int, int], ...], handlers: JobHandlers
) -> None:
    """A job stays due until its `Done` is committed, so if this node dies another repeats it."""
    replica, now = draft.replica, draft.context.now
    is_due = replica.index_entry.deadline is not None and replica.index_entry.deadline <= now
    jobs = replica.kind.jobs(replica.state, replica.code, now) if is_due else ()
    results = await asyncio.gather(*(handlers[type(job)](job) for job in jobs))
    for job, result in zip(jobs, results, strict=True):
        draft.decide(SERVER, Done(job, result))
    if is_due or outages:
        draft.decide(SERVER, Tick(outages))
