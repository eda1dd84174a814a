"""The commit loop, which alone moves a node's copy of a room forward.

One batch of requests at a time goes through `_step`, `_judge`, `_offer`, `_settle` and `_answer`.
These are plain calls, which spares every move two task switches and every room a task. Whatever
has to wait on the way is a *detour*: a task that ends by calling the next stage.

Every stage ends by handing on exactly once: to the next stage, a detour, Redis, `_go_on` or
`_fail`. One that did not would leave the room busy for ever.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING

from gridhall.rooms.batches import any_of, take_batch
from gridhall.rooms.deadlines import ALARM_MS, alarm_for, draft_what_time_did
from gridhall.rooms.draft import Draft
from gridhall.rooms.follower import Follower
from gridhall.rooms.member import Request
from gridhall.rooms.requests import as_refusal, conclude, judge
from gridhall.store.entry import Entry
from gridhall.store.logs import COMMITTED, WAIT
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.rooms.room import Room

TURN_MS = 100
LONGEST_TURN_MS = 3000
"""A turn must outlast judging the batch again, but others wait it out if its holder dies."""
TURN_WAIT_SECONDS = 0.002


class CommitLoop:
    __slots__ = (
        "_alarm",
        "_batch",
        "_closed",
        "_confirmed",
        "_draft",
        "_follower",
        "_has_lost",
        "_requests",
        "_room",
        "_stirred",
        "busy",
    )
    _draft: Draft
    """Set while it is with Redis."""

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._follower = Follower(room)
        self._requests: list[Request] = []
        self._batch: Sequence[Request] = ()
        self._confirmed = False
        """Whether the copy has been compared with the log since the batch arrived."""
        self._alarm: asyncio.TimerHandle | None = None
        self._has_lost = False
        """Whether the batch has lost a race, so that the next try claims a turn."""
        self._stirred = False
        """Whether another step is due even if no request is waiting."""
        self.busy = self._closed = False
        self._stir()

    def submit(self, request: Request) -> None:
        self._requests.append(request)
        if not self.busy:
            self.busy = True
            self._room.hall.agenda.add(self._step)

    def hint(self, entry: Entry) -> None:
        self._follower.hints += (entry,)
        self._stir()

    def doubt(self) -> None:
        self._follower.doubted = True
        self._stir()

    def close(self) -> None:
        self._closed = True
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _stir(self) -> None:
        self._stirred = True
        if not self.busy:
            self.busy = True
            self._room.hall.agenda.add(self._step)

    def _step(self) -> None:
        if self._closed:
            return
        try:
            self._batch = take_batch(self._requests)
            self._stirred = self._confirmed = self._has_lost = False
            if self._follower.hints:
                self._follower.follow_hints()
            if self._follower.doubted:
                self._detour(self._catch_up)
            else:
                self._judge()
        except Exception as failure:
            self._fail(failure)

    def _judge(self) -> None:
        room = self._room
        replica, pulse = room.replica, room.hall.pulse
        now, deadline, slow = pulse.now(), replica.filing.deadline, replica.offering.slow_commands
        if deadline is not None and (deadline <= now or not pulse.calm_between(replica.time, now)):
            self._detour(self._judge_after_time)
        elif slow and any_of(self._batch, slow):
            self._detour(lambda: self._judge_on_detour(Draft(room, now)))
        else:
            draft = Draft(room, now)
            judge(room, draft, self._batch)
            self._offer(draft)

    def _offer(self, draft: Draft, turn_ms: int = TURN_MS) -> None:
        room = self._room
        replica = room.replica
        if replica.unrecalled and (draft.news or self._may_be_resent()):
            self._detour(self._recall_answers)
        elif draft.news:
            self._draft, scores = draft, draft.seal()
            claim = (room.hall.pulse.node, turn_ms) if self._has_lost else None
            room.hall.store.logs.append(
                room.keys, draft.entry, scores, room.subscription.active, claim, self._settle
            )
        elif self._confirmed or all(each.type in replica.offering.unjudged for each in self._batch):
            self._answer(draft)
        else:  # Even a refusal is only as good as the copy that it was judged on.
            self._detour(self._catch_up)

    def _settle(self, verdict: int | Refusal) -> None:
        if self._closed:
            return
        room, draft = self._room, self._draft
        del self._draft
        try:
            if verdict == COMMITTED:
                replica = room.replica
                replica.commit(draft)
                room.audience.announce(replica, draft.news)
                if room.checkpoints:
                    room.checkpoints.count(draft.entry)
                self._answer(draft)
            elif isinstance(verdict, Refusal):
                self._fail(verdict)
            else:
                self._has_lost = True
                self._detour(self._wait_for_turn if verdict == WAIT else self._catch_up)
        except Exception as failure:
            self._fail(failure)

    def _answer(self, draft: Draft) -> None:
        room = self._room
        audience = room.audience
        needs_snapshot = draft.admits or (audience.owed_snapshot and room.members)
        if needs_snapshot and audience.lacks_bulky_snapshot():
            return self._detour(lambda: self._prepare_snapshot(draft))
        if audience.owed_snapshot:
            audience.start_over()
        batch, self._batch = self._batch, ()
        conclude(room, batch)
        if self._alarm:
            self._alarm.cancel()
        deadline = room.replica.filing.deadline
        is_near = deadline is not None and deadline < draft.context.now + ALARM_MS
        self._alarm = alarm_for(room, draft, self._stir) if is_near else None
        return self._go_on()

    def _go_on(self) -> None:
        if self._requests or self._stirred:
            self._room.hall.agenda.add(self._step)
        else:
            self.busy = False

    def _fail(self, failure: Exception) -> None:
        room, refusal = self._room, as_refusal(failure)
        # The waiting requests too: none may overtake one whose outcome is unknown.
        unanswered, self._batch, self._requests = [*self._batch, *self._requests], (), []
        for request in unanswered:
            request.peer.refuse(request.id, refusal, room.code)
        if refusal.code == "no_such_room" or not room.loaded:
            room.broadcast(encode({"type": "closed", "room": room.code}))
            room.close()
        else:
            self._go_on()

    def _may_be_resent(self) -> bool:
        """A join that logs nothing and is not refused ends the same, whether resent or not."""
        refused = any(isinstance(request.outcome, Refusal) for request in self._batch)
        return refused or any_of(self._batch, self._room.replica.offering.commands)

    def _detour(self, way: Callable[[], Awaitable[None]]) -> None:
        async def take() -> None:
            try:
                await way()
            except Exception as failure:
                self._fail(failure)

        self._room.spawn(take())

    async def _catch_up(self) -> None:
        self._confirmed = await self._follower.catch_up(self._batch)
        self._judge()

    async def _wait_for_turn(self) -> None:
        await asyncio.sleep(TURN_WAIT_SECONDS)
        await self._catch_up()

    async def _recall_answers(self) -> None:
        await self._follower.recall_answers()
        self._judge()

    async def _prepare_snapshot(self, draft: Draft) -> None:
        await self._room.audience.prepare_bulky_snapshot()
        self._answer(draft)

    async def _judge_after_time(self) -> None:
        await self._judge_on_detour(await draft_what_time_did(self._room))

    async def _judge_on_detour(self, draft: Draft) -> None:
        room = self._room
        if any_of(self._batch, room.replica.offering.slow_commands):
            await asyncio.to_thread(judge, room, draft, self._batch)
        else:
            judge(room, draft, self._batch)
        self._offer(draft, min(LONGEST_TURN_MS, TURN_MS + 4 * (room.now() - draft.context.now)))
