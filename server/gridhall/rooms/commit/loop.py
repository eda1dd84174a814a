"""The commit loop, which alone moves a node's copy of a room forward, one batch at a time."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from gridhall.rooms.commit.batches import any_of, take_batch
from gridhall.rooms.commit.deadlines import JobHandlers, alarm_seconds, decide_what_is_due
from gridhall.rooms.commit.draft import Draft
from gridhall.rooms.commit.judge import Judge, Outcome
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.log.follower import Follower
from gridhall.rooms.log.replica import Replica
from gridhall.rooms.member import Member, Peer, Request
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import COMMITTED, WAIT, Logs
from gridhall.wire.refusal import Refusal, as_refusal

TURN_MS = 100
LONGEST_TURN_MS = 3000
"""A turn must outlast judging the batch again, but others wait it out if its holder dies."""
TURN_WAIT_SECONDS = 0.002


class Host(Protocol):
    """The room, as its loop sees it."""

    keys: RoomKeys
    members: dict[Peer, Member]
    gone: Mapping[str, int]

    @property
    def subscribed(self) -> bool: ...

    def on_commit(self, draft: Draft) -> None: ...

    async def answer(
        self, draft: Draft, batch: Sequence[Request], outcomes: Sequence[Outcome]
    ) -> None: ...

    def on_gone(self) -> None:
        """There is no such room, or it cannot be loaded."""


class CommitLoop:
    __slots__ = (
        "_alarm",
        "_follower",
        "_heartbeat",
        "_host",
        "_idle",
        "_job_handlers",
        "_judge",
        "_logs",
        "_requests",
        "_woken",
    )

    def __init__(
        self,
        host: Host,
        follower: Follower,
        judge: Judge,
        logs: Logs,
        heartbeat: Heartbeat,
        job_handlers: JobHandlers,
    ) -> None:
        self._host = host
        self._follower = follower
        self._judge = judge
        self._logs = logs
        self._heartbeat = heartbeat
        self._job_handlers = job_handlers
        self._requests: list[Request] = []
        self._woken = False
        """Whether another round is due, with or without requests."""
        self._idle: asyncio.Future[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return self._idle is None

    def submit(self, request: Request) -> None:
        self._requests.append(request)
        self._wake()

    def hint(self, entry: Entry) -> None:
        self._follower.hints += (entry,)
        self._wake()

    def doubt(self) -> None:
        self._follower.doubted = True
        self._wake()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while await self._serve(take_batch(self._requests)):
                if self._woken or self._requests:
                    await asyncio.sleep(0)  # Not every batch waits for Redis, and others must run.
                else:
                    self._idle = loop.create_future()
                    await self._idle
        finally:
            self._set_alarm(None)
        self._host.on_gone()

    def _wake(self) -> None:
        self._woken = True
        if idle := self._idle:
            self._idle = None
            if not idle.cancelled():  # The room may have closed in this turn of the event loop.
                idle.set_result(None)

    async def _serve(self, batch: Sequence[Request]) -> bool:
        """Give each request exactly one answer. Says whether the room lives on."""
        self._woken = False
        try:
            draft, outcomes = await self._commit(batch)
            await self._host.answer(draft, batch, outcomes)
            self._set_alarm(alarm_seconds(draft, self._heartbeat))
        except Exception as failure:
            refusal = as_refusal(failure)
            # The waiting requests too: none may overtake one whose outcome is unknown.
            unanswered, self._requests = [*batch, *self._requests], []
            for request in unanswered:
                request.peer.refuse(request.id, refusal, self._host.keys.code)
            return refusal.code != "no_such_room" and self._follower.replica is not None
        return True

    async def _commit(self, batch: Sequence[Request]) -> tuple[Draft, list[Outcome]]:
        """Judge the batch until a draft holds: one that Redis takes, or one that logs nothing."""
        host, follower, heartbeat = self._host, self._follower, self._heartbeat
        has_lost = is_current = False
        if (replica := follower.replica) is None:
            follower.doubted = False
            replica = await follower.load()
            is_current = not any_of(batch, replica.room_type.commands)  # A load awaits no replica.
        elif follower.hints:
            follower.follow_hints(replica)
        room_type = replica.room_type
        while True:
            if follower.doubted:
                # A resent command gets its `ok` from what is read, so replicas must have that too.
                replica = await follower.catch_up(replica, any_of(batch, room_type.commands))
                is_current = True
            draft = Draft(replica, heartbeat.now(), host.gone)
            if self._time_may_tell(replica, draft.context.now):
                draft = await self._draft_what_is_due(replica)
            judge = partial(self._judge.judge, draft, host.members)
            if room_type.slow_commands and any_of(batch, room_type.slow_commands):
                outcomes = await asyncio.to_thread(list, map(judge, batch))
            else:
                outcomes = list(map(judge, batch))

            if replica.unrecalled and (draft.news or _may_be_resent(replica, batch, outcomes)):
                await follower.recall_digests(replica)
            elif draft.news:
                scores, claim = draft.seal(), self._claim_turn(draft) if has_lost else None
                verdict = await self._logs.append(
                    host.keys, draft.entry, scores, host.subscribed, claim
                )
                if verdict == COMMITTED:
                    host.on_commit(draft)
                    return draft, outcomes
                if verdict == WAIT:
                    await asyncio.sleep(TURN_WAIT_SECONDS)
                has_lost = follower.doubted = True
            elif is_current or all(request.type in room_type.unjudged for request in batch):
                return draft, outcomes
            else:  # Even a refusal is only as good as the copy that it was judged on.
                follower.doubted = True

    def _time_may_tell(self, replica: Replica, now: int) -> bool:
        deadline = replica.index_entry.deadline
        if deadline is None:
            return False
        return deadline <= now or not self._heartbeat.calm_between(replica.time, now)

    async def _draft_what_is_due(self, replica: Replica) -> Draft:
        heartbeat = self._heartbeat
        if not heartbeat.fresh:
            await heartbeat.beat()  # No flag may fall in an outage that is not yet known here.
        draft = Draft(replica, heartbeat.now(), self._host.gone)
        await decide_what_is_due(draft, heartbeat.outages_since(replica.time), self._job_handlers)
        return draft

    def _claim_turn(self, draft: Draft) -> tuple[str, int]:
        judging_ms = max(0, self._heartbeat.now() - draft.context.now)
        return self._heartbeat.node, min(LONGEST_TURN_MS, TURN_MS + 4 * judging_ms)

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if seconds is not None:
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._wake)


def _may_be_resent(replica: Replica, batch: Sequence[Request], outcomes: Sequence[Outcome]) -> bool:
    """A join that logs nothing and is not refused ends the same, whether resent or not."""
    refused = any(isinstance(outcome, Refusal) for outcome in outcomes)
    return refused or any_of(batch, replica.room_type.commands)
