"""The commit loop, which alone moves a node's copy of a room forward, one batch at a time.

A batch goes through `_begin`, `_judge`, `_offer`, `_settle` and `_answer`. These are plain calls,
since one coroutine costs a move a tenth more CPU. A stage that must wait returns a coroutine, which
gives the stage to go on with. It returns None only if the batch is with Redis, or answered.
"""

import asyncio
from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol, TypeAlias

from gridhall.rooms.commit.batches import any_of, take_batch
from gridhall.rooms.commit.deadlines import alarm_seconds, decide_what_is_due
from gridhall.rooms.commit.draft import Draft
from gridhall.rooms.commit.gathering import GATHER_SECONDS, Gathering
from gridhall.rooms.commit.judge import Referee
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.log.follower import Follower
from gridhall.rooms.log.replica import Folded, Replica
from gridhall.rooms.member import Member, Peer, Request
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import COMMITTED, WAIT, Logs
from gridhall.wire.refusal import Refusal, TooNew, as_refusal

TURN_MS = 100
LONGEST_TURN_MS = 3000
"""A turn must outlast an attempt and its trips to Redis. Others wait it out if its holder dies."""
TURN_WAIT_SECONDS = 0.002

Stage: TypeAlias = Callable[[], "Wait | None"]
Wait: TypeAlias = Coroutine[Any, Any, Stage]


class Host(Protocol):
    """The room, as its loop sees it."""

    keys: RoomKeys
    members: dict[Peer, Member]
    gone: Mapping[str, int]

    @property
    def subscribed(self) -> bool: ...

    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...

    def on_commit(self, committed: Folded) -> None: ...

    def snapshot_to_prepare(self, draft: Draft) -> Coroutine[Any, Any, None] | None: ...

    def answer(self, batch: Sequence[Request]) -> None: ...

    def on_gone(self) -> None:
        """There is no such room, or it cannot be loaded."""

    def on_too_new(self, asking: Sequence[Peer]) -> None:
        """Only a node of a later release can serve the room."""


@dataclass(slots=True, eq=False)
class CommitLoop:
    host: Host
    follower: Follower
    referee: Referee
    logs: Logs
    heartbeat: Heartbeat
    _running: bool = False
    _requests: list[Request] = field(default_factory=list)
    _batch: Sequence[Request] = ()
    _is_current: bool = False
    """Whether the copy has been compared with the log since the batch arrived."""
    _lost_at: int = 0
    """When the batch's last attempt was judged, if that lost a race."""
    _offered: tuple[Draft, Folded] = field(init=False)
    _verdict: int | Refusal = field(init=False)
    _alarm: asyncio.TimerHandle | None = None
    _gathering: Gathering | None = None
    _hold: asyncio.TimerHandle | None = None
    """Set while the waiting requests are held back for more to arrive."""
    _woken: bool = False
    _closed: bool = False

    @property
    def busy(self) -> bool:
        return self._running or self._hold is not None

    def submit(self, request: Request) -> None:
        self._requests.append(request)
        if not (self.follower.loaded and self._may_wait(request)):
            self._release()
        elif len(self._requests) == 1:  # Any before it are held already, or due.
            self._hold = asyncio.get_running_loop().call_later(GATHER_SECONDS, self._release)

    def hint(self, entry: Entry) -> None:
        self.follower.hints += (entry,)
        self._wake()

    def doubt(self) -> None:
        self.follower.doubted = True
        self._wake()

    def close(self) -> None:
        self._closed = True
        if self._alarm:
            self._alarm.cancel()

    def _may_wait(self, request: Request) -> bool:
        room_type = self.follower.replica.room_type
        if request.type not in room_type.gathered:
            return False
        gathering = self._gathering = self._gathering or Gathering()
        if request.type in room_type.commands:
            gathering.count(request.peer.user)
        return gathering.is_on

    def _release(self) -> None:
        if self._hold:
            self._hold.cancel()
            self._hold = None
        self._wake()

    def _wake(self) -> None:
        self._woken = True
        if not self._running:
            self._running = True
            self.referee.soon.add(self._run)

    def _run(self, stage: Stage | None = None) -> None:
        try:
            if not self._closed and (wait := stage() if stage else self._begin()):
                self.host.spawn(self._go_on_after(wait))
        except Exception as failure:
            self._fail(failure)

    async def _go_on_after(self, wait: Wait) -> None:
        try:
            self._run(await wait)
        except Exception as failure:
            self._fail(failure)

    def _begin(self) -> Wait | None:
        self._batch, follower = () if self._hold else take_batch(self._requests), self.follower
        self._woken = self._is_current = False
        self._lost_at = 0
        if follower.hints:
            follower.follow_hints()
        return self._catch_up() if follower.doubted else self._judge()

    async def _catch_up(self) -> Stage:
        self._is_current = await self.follower.catch_up(self._batch)
        return self._judge

    def _judge(self) -> Wait | None:
        replica, now = self.follower.replica, self.heartbeat.now()
        deadline, slow = replica.index_entry.deadline, replica.room_type.slow_commands
        is_calm = deadline is None or self.heartbeat.calm_between(replica.time, now)
        time_may_tell = deadline is not None and (deadline <= now or not is_calm)
        is_slow = bool(slow) and any_of(self._batch, slow)
        if time_may_tell or is_slow:
            return self._judge_slowly(time_may_tell, is_slow)
        draft = Draft.after(replica, now, self.host.gone)
        self.referee.judge(draft, self.host.members, self._batch)
        return self._offer(draft)

    async def _judge_slowly(self, time_may_tell: bool, in_thread: bool) -> Stage:
        replica, heartbeat = self.follower.replica, self.heartbeat
        if time_may_tell and not heartbeat.fresh:
            await heartbeat.beat()  # No flag may fall in an outage that is not yet known here.
        draft = Draft.after(replica, heartbeat.now(), self.host.gone)
        trouble = heartbeat.health.trouble if time_may_tell else None
        if time_may_tell and not trouble:
            outages = heartbeat.outages_since(replica.time)
            await decide_what_is_due(draft, outages, self.referee.job_handlers)
        judge = partial(self.referee.judge, draft, self.host.members, self._batch)
        if in_thread:
            await asyncio.to_thread(judge)
        else:
            judge()
        if trouble and draft.news:  # It would charge a clock for an outage that has yet to end.
            raise trouble
        return partial(self._offer, draft)

    def _offer(self, draft: Draft) -> Wait | None:
        host, replica, batch = self.host, draft.replica, self._batch
        if replica.unrecalled and (draft.news or _may_be_resent(replica, batch)):
            return _after(self.follower.recall_digests(), self._judge)
        if draft.news:
            self._offered = _, sealed = draft, draft.seal()
            scores = sealed.index_entry.changes_from(replica.index_entry)
            claim = self._claim_turn() if self._lost_at else None
            self.logs.append(host.keys, sealed.last, scores, self._hear, host.subscribed, claim)
            return None
        if self._is_current or all(each.type in replica.room_type.unjudged for each in batch):
            return self._answer(draft)
        return self._catch_up()  # Even a refusal is only as good as the copy that it was judged on.

    def _claim_turn(self) -> tuple[str, int]:
        attempt_ms = max(0, self.heartbeat.now() - self._lost_at)
        return self.heartbeat.node, min(LONGEST_TURN_MS, TURN_MS + 4 * attempt_ms)

    def _hear(self, verdict: int | Refusal) -> None:
        self._verdict = verdict
        self._run(self._settle)

    def _settle(self) -> Wait | None:
        (draft, sealed), verdict = self._offered, self._verdict
        del self._offered
        if verdict == COMMITTED:
            self.host.on_commit(sealed)
            return self._answer(draft)
        if isinstance(verdict, Refusal):
            if verdict.code == "storage_full":  # It may be over before the next heartbeat.
                self.heartbeat.suspect_outage()
            raise verdict
        self._lost_at = draft.context.now
        pause = asyncio.sleep(TURN_WAIT_SECONDS if verdict == WAIT else 0)
        return _after(pause, self._catch_up)

    def _answer(self, draft: Draft) -> Wait | None:
        if snapshot := self.host.snapshot_to_prepare(draft):
            return _after(snapshot, partial(self._answer, draft))
        batch, self._batch = self._batch, ()
        self.host.answer(batch)
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if (seconds := alarm_seconds(draft, self.heartbeat)) is not None:
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._wake)
        self._rest()
        return None

    def _fail(self, failure: Exception) -> None:
        # The waiting requests too: none may overtake one whose outcome is unknown.
        unanswered, self._batch, self._requests = [*self._batch, *self._requests], (), []
        refusal = as_refusal(failure)
        for request in unanswered:
            request.peer.refuse(request.id, refusal, self.host.keys.code)
        if isinstance(failure, TooNew):
            self.host.on_too_new([request.peer for request in unanswered])
        elif refusal.code == "no_such_room" or not self.follower.loaded:
            self.host.on_gone()
        else:
            self._rest()

    def _rest(self) -> None:
        self._running = False
        if self._woken or (self._requests and not self._hold):
            self._wake()


async def _after(work: Coroutine[Any, Any, None], stage: Stage) -> Stage:
    await work
    return stage


def _may_be_resent(replica: Replica, batch: Sequence[Request]) -> bool:
    """A join that logs nothing and is not refused ends the same, whether resent or not."""
    refused = any(isinstance(request.outcome, Refusal) for request in batch)
    return refused or any_of(batch, replica.room_type.commands)
