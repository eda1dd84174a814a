"""The commit loop: the one task that moves a node's copy of a room forward."""

import asyncio
import logging
from typing import TYPE_CHECKING

from gridhall.kind import SERVER, Context, Followed, Tick
from gridhall.refusal import Refusal
from gridhall.rooms.alarm import Alarm
from gridhall.rooms.checkpoints import Checkpoints
from gridhall.rooms.codes import no_such_room
from gridhall.rooms.draft import Draft
from gridhall.rooms.member import Request
from gridhall.rooms.messages import encode
from gridhall.rooms.requests import Outcome, conclude, internal_error, judge
from gridhall.store.entry import Entry
from gridhall.store.logs import COMMITTED, WAIT

if TYPE_CHECKING:
    from gridhall.rooms.room import Room

MAX_BATCH = 256
TURN_MS = 100
LONGEST_TURN_MS = 3000
"""A turn must outlast judging the batch again, but others wait it out if its holder dies."""
TURN_WAIT_SECONDS = 0.002
NAG_MS = 1000
"""How soon to try again when a passed deadline has changed nothing."""

logger = logging.getLogger(__name__)


class CommitLoop:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._pulse = room.hall.pulse
        self._logs = room.hall.store.logs
        self._checkpoints = Checkpoints(room)
        self._requests: list[Request] = []
        self._hints: list[Entry] = []
        self._doubted = False
        self._stirred = True
        self._sleep: asyncio.Future[None] | None = None
        self.alarm = Alarm(self._pulse.now, self._stir)

    @property
    def busy(self) -> bool:
        return self._sleep is None

    def submit(self, request: Request) -> None:
        self._requests.append(request)
        self._stir()

    def hint(self, entry: Entry) -> None:
        self._hints.append(entry)
        self._stir()

    def doubt(self) -> None:
        self._doubted = True
        self._stir()

    async def run(self) -> None:
        room, new_future = self._room, asyncio.get_running_loop().create_future
        while True:
            if not (self._stirred or self._requests):
                self._sleep = new_future()
                await self._sleep
            self._stirred = False
            try:
                await self._step()
            except Exception as failure:
                if not isinstance(failure, Refusal):
                    logger.exception("the commit loop of a room failed")
                refusal = failure if isinstance(failure, Refusal) else internal_error()
                # The waiting requests too: none may overtake one whose outcome is unknown.
                while self._requests:
                    request = self._requests.pop(0)
                    request.peer.refuse(request.id, refusal, room.code)
                if refusal.code == "no_such_room" or not room.loaded:
                    room.broadcast(encode({"type": "closed", "room": room.code}))
                    return room.close()

    def _stir(self) -> None:
        self._stirred = True
        sleep, self._sleep = self._sleep, None
        if sleep and not sleep.done():
            sleep.set_result(None)

    async def _step(self) -> None:
        """Catch up, then commit and answer one batch of requests."""
        room = self._room
        batch, admits = self._next_batch()
        if not room.loaded:
            await room.load()
        confirmed, claimant, turn_ms = False, "", TURN_MS
        while True:
            if self._hints:
                await self._follow_hints()
            if self._doubted:
                await self._catch_up(batch)
                confirmed = True
            replica, now = room.replica, room.now()
            deadline = replica.deadline
            if deadline is None or (deadline > now and self._pulse.calm_since(replica.time)):
                draft = Draft(replica, Context(now, room.gone))
            else:
                draft = await self._draft_what_time_did(deadline)
            slow = replica.offering.slow_commands
            if slow and any(request.type in slow for request in batch):
                outcomes = await asyncio.to_thread(self._judge, draft, batch)
                turn_ms = min(LONGEST_TURN_MS, TURN_MS + 4 * max(0, room.now() - now))
            else:
                outcomes = self._judge(draft, batch)
            if replica.unrecalled and (draft.news or self._may_be_resent(batch, outcomes)):
                await self._recall_answers()
                continue

            if not draft.news:
                # Even a refusal is only as good as the copy that it was judged on.
                if confirmed or all(each.type in replica.offering.asides for each in batch):
                    break
                self._doubted = True
                continue
            entry, scores = draft.seal()
            verdict = await self._logs.commit(
                room.keys, entry, scores, room.subscription.active, claimant, turn_ms
            )
            if verdict == COMMITTED:
                replica.advance(entry, draft.state, draft.deadline)
                room.audience.announce(replica, draft.news)
                if replica.kind.save:
                    self._checkpoints.count(entry, replica.kind.save)
                break
            if verdict == WAIT:
                await asyncio.sleep(TURN_WAIT_SECONDS)
            self._doubted, claimant = True, self._pulse.node

        if room.audience.owed_snapshot:
            await room.audience.start_over(replica)
        if admits:
            await room.audience.prepare_snapshot(replica)
        for outcome in outcomes:
            conclude(room, self._requests.pop(0), outcome)
        deadline = replica.deadline
        if deadline is not None and deadline <= draft.context.now and not draft.news:
            deadline = now + NAG_MS
        self.alarm.set(deadline)

    def _judge(self, draft: Draft, batch: list[Request]) -> list[Outcome]:
        return [judge(self._room, draft, request) for request in batch]

    def _next_batch(self) -> tuple[list[Request], bool]:
        """The first requests, up to one that depends on a `join` or `leave` among them.

        Also says whether one is a `join`.
        """
        batch = self._requests[:MAX_BATCH]
        moving, admits = set(), False
        for index, request in enumerate(batch):
            if request.peer in moving:
                return batch[:index], admits
            if request.type in ("join", "leave"):
                moving.add(request.peer)
                admits |= request.type == "join"
        return batch, admits

    async def _draft_what_time_did(self, deadline: int) -> Draft:
        room, replica = self._room, self._room.replica
        if not self._pulse.fresh:
            await self._pulse.beat()  # No flag may fall in an outage that is not yet known here.
        now, outages = room.now(), self._pulse.outages_since(replica.time)
        draft = Draft(replica, Context(now, room.gone))
        if deadline <= now and (opened := room.kind.successor(replica.state, room.code, now)):
            code = await room.hall.create(room.kind, opened, origin=f"after {room.code}")
            draft.decide(SERVER, Followed(code))
        elif deadline <= now or outages:
            draft.decide(SERVER, Tick(outages))
        return draft

    async def _follow_hints(self) -> None:
        hints, self._hints = self._hints, []
        await self._take_in(hints)
        if hints[-1].seq > self._room.replica.seq:
            self._doubted = True

    async def _catch_up(self, batch: list[Request]) -> None:
        self._doubted = False
        room, replica = self._room, self._room.replica
        # A resent command gets its `ok` from what is read here.
        replicated = any(request.type in replica.offering.commands for request in batch)
        found = await self._logs.read(room.keys, replica.seq, replica.tag, replicated)
        if found is None:
            raise no_such_room()
        head_tag, entries = found
        await self._take_in(entries)
        if replica.tag != head_tag:  # A failover lost our tail, or the gap has been trimmed.
            await room.load()

    def _may_be_resent(self, batch: list[Request], outcomes: list[Outcome]) -> bool:
        """A join that logs nothing and is not refused ends the same, whether resent or not."""
        commands = self._room.replica.offering.commands
        refused = any(isinstance(outcome, Refusal) for outcome in outcomes)
        return refused or any(request.type in commands for request in batch)

    async def _recall_answers(self) -> None:
        """A busy room has many, so they are not read before they can matter."""
        replica = self._room.replica
        stored = await self._logs.load(self._room.keys, with_answers=True)
        if stored is None:
            raise no_such_room()
        replica.answers = await asyncio.to_thread(replica.with_earlier_answers, stored.answers)
        replica.unrecalled = 0

    async def _take_in(self, entries: list[Entry]) -> None:
        replica = self._room.replica
        if replica.offering.slow_to_replay(entries):
            folded = await asyncio.to_thread(replica.fold, entries)
        else:
            folded = replica.fold(entries)
        replica.take(folded)
        if folded.news:
            self._room.audience.announce(replica, folded.news)
