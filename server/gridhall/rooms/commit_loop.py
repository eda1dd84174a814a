"""The commit loop: the one task that moves a node's copy of a room forward."""

import asyncio
from typing import TYPE_CHECKING

from gridhall.kind import SERVER, Followed, Tick
from gridhall.refusal import Refusal
from gridhall.rooms.alarm import Alarm
from gridhall.rooms.checkpoints import Checkpoints
from gridhall.rooms.draft import Draft
from gridhall.rooms.follower import Follower
from gridhall.rooms.member import Request
from gridhall.rooms.messages import encode
from gridhall.rooms.requests import Outcome, as_refusal, conclude, judge
from gridhall.store.entry import Entry
from gridhall.store.logs import COMMITTED, WAIT

if TYPE_CHECKING:
    from gridhall.rooms.room import Room

MAX_BATCH = 256
MAX_BATCH_BYTES = 1 << 18
"""A batch is judged without a pause, and its events leave in one write."""
TURN_MS = 100
LONGEST_TURN_MS = 3000
"""A turn must outlast judging the batch again, but others wait it out if its holder dies."""
TURN_WAIT_SECONDS = 0.002
NAG_MS = 1000
"""How soon to try again when a passed deadline has changed nothing."""


class CommitLoop:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._pulse = room.hall.pulse
        self._logs = room.hall.store.logs
        self._checkpoints = Checkpoints(room)
        self._requests: list[Request] = []
        self._follower = Follower(room)
        self._stirred = True
        self._sleep: asyncio.Future[None] | None = None
        self._alarm = Alarm(self._pulse.now, self._stir)

    @property
    def busy(self) -> bool:
        return self._sleep is None

    def submit(self, request: Request) -> None:
        self._requests.append(request)
        self._stir()

    def hint(self, entry: Entry) -> None:
        self._follower.hints.append(entry)
        self._stir()

    def doubt(self) -> None:
        self._follower.doubted = True
        self._stir()

    def close(self) -> None:
        self._alarm.set(None)
        del self._alarm  # It refers back to this loop.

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
                refusal = as_refusal(failure)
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
        room, follower = self._room, self._follower
        batch, admits = self._next_batch()
        if not room.loaded:
            await room.load()
        confirmed, claimant, turn_ms = False, "", TURN_MS
        while True:
            if follower.hints:
                await follower.follow_hints()
            if follower.doubted:
                # A resent command gets its `ok` from what is read here.
                await follower.catch_up(replicated=_any_of(batch, room.replica.offering.commands))
                confirmed = True

            replica, now = room.replica, self._pulse.now()
            offering, deadline = replica.offering, replica.filing.deadline
            if deadline is None or (deadline > now and self._pulse.calm_since(replica.time)):
                draft = Draft(room, now)
            else:
                draft = await self._draft_what_time_did(deadline)
            if offering.slow_commands and _any_of(batch, offering.slow_commands):
                outcomes = await asyncio.to_thread(judge, room, draft, batch)
                turn_ms = min(LONGEST_TURN_MS, TURN_MS + 4 * max(0, room.now() - now))
            else:
                outcomes = judge(room, draft, batch)

            if replica.unrecalled and (draft.news or self._may_be_resent(batch, outcomes)):
                await follower.recall_answers()
            elif draft.news:
                entry, filing = draft.seal()
                scores, subscribed = filing.changes_from(replica.filing), room.subscription.active
                verdict = await self._logs.commit(
                    room.keys, entry, scores, subscribed, claimant, turn_ms
                )
                if verdict == COMMITTED:
                    replica.advance(entry, draft.state, filing)
                    room.audience.announce(replica, draft.news)
                    if replica.kind.save:
                        self._checkpoints.count(entry, replica.kind.save)
                    break
                if verdict == WAIT:
                    await asyncio.sleep(TURN_WAIT_SECONDS)
                follower.doubted, claimant = True, self._pulse.node
            elif confirmed or all(request.type in offering.asides for request in batch):
                break
            else:  # Even a refusal is only as good as the copy that it was judged on.
                follower.doubted = True

        if room.audience.owed_snapshot:
            await room.audience.start_over(replica)
        if admits:
            await room.audience.prepare_snapshot(replica)
        for outcome in outcomes:
            conclude(room, self._requests.pop(0), outcome)
        deadline = replica.filing.deadline
        if deadline is not None and deadline <= now and not draft.news:
            deadline = now + NAG_MS
        self._alarm.set(deadline)

    def _next_batch(self) -> tuple[list[Request], bool]:
        """The first requests, up to one that depends on a `join` or `leave` among them.

        Also says whether one is a `join`.
        """
        batch = self._requests[:MAX_BATCH]
        if len(batch) == 1:
            return batch, batch[0].type == "join"
        moving, admits, size = set(), False, 0
        for index, request in enumerate(batch):
            if request.peer in moving or size > MAX_BATCH_BYTES:
                return batch[:index], admits
            size += len(request.frame)
            if request.type in ("join", "leave"):
                moving.add(request.peer)
                admits |= request.type == "join"
        return batch, admits

    async def _draft_what_time_did(self, deadline: int) -> Draft:
        room, replica = self._room, self._room.replica
        if not self._pulse.fresh:
            await self._pulse.beat()  # No flag may fall in an outage that is not yet known here.
        draft = Draft(room, self._pulse.now())
        now, outages = draft.context.now, self._pulse.outages_since(replica.time)
        if deadline <= now and (opened := room.kind.successor(replica.state, room.code, now)):
            code = await room.hall.create(room.kind, opened, origin=f"after {room.code}")
            draft.decide(SERVER, Followed(code))
        elif deadline <= now or outages:
            draft.decide(SERVER, Tick(outages))
        return draft

    def _may_be_resent(self, batch: list[Request], outcomes: list[Outcome]) -> bool:
        """A join that logs nothing and is not refused ends the same, whether resent or not."""
        refused = any(isinstance(outcome, Refusal) for outcome in outcomes)
        return refused or _any_of(batch, self._room.replica.offering.commands)


def _any_of(batch: list[Request], types: frozenset[str]) -> bool:
    return any(request.type in types for request in batch)
