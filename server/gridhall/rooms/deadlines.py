"""What time alone does to a room, and when to look."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from gridhall.rooms.draft import Draft
from gridhall.rooms.kind import SERVER, Done, OpenRoom, Tick

if TYPE_CHECKING:
    from gridhall.rooms.room import Room

LOOK_AHEAD_MS = 2500
"""The janitor loads and stirs a room this long before its deadline."""
ALARM_MS = 10_000
"""A deadline further off needs no timer yet. The janitor stirs the room before then, by its sweep
and by its head checks, either of which may come some seconds late."""
NAG_MS = 1000
"""How soon to try again when a passed deadline has changed nothing."""


def alarm_for(room: "Room", last: Draft, ring: Callable[[], None]) -> asyncio.TimerHandle:
    deadline = room.replica.filing.deadline or 0
    is_futile = deadline <= last.context.now and not last.news
    wait_ms = NAG_MS if is_futile else max(0, deadline - room.now())
    return asyncio.get_running_loop().call_later(wait_ms / 1000, ring)


async def draft_what_time_did(room: "Room") -> Draft:
    replica, pulse = room.replica, room.hall.pulse
    if not pulse.fresh:
        await pulse.beat()  # No flag may fall in an outage that is not yet known here.
    draft = Draft(room, pulse.now())
    now, outages = draft.context.now, pulse.outages_since(replica.time)
    is_due = replica.filing.deadline is not None and replica.filing.deadline <= now
    for job in room.kind.jobs(replica.state, room.code, now) if is_due else ():
        assert isinstance(job, OpenRoom)
        draft.decide(SERVER, Done(job, await room.hall.create(room.kind, job.opened, job.origin)))
    if is_due or outages:
        draft.decide(SERVER, Tick(outages))
    return draft
