"""The commit loop: one task that owns this node's copy of a room."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine, Mapping
from typing import TYPE_CHECKING, Any

from gridhall.kind import SERVER, Context, Followed, Kind, Tick
from gridhall.refusal import Refusal
from gridhall.rooms.alarm import Alarm
from gridhall.rooms.audience import Audience
from gridhall.rooms.checkpoints import Checkpoints
from gridhall.rooms.codes import no_such_room
from gridhall.rooms.draft import Draft
from gridhall.rooms.member import Request
from gridhall.rooms.messages import encode
from gridhall.rooms.replica import Replica
from gridhall.rooms.requests import conclude, internal_error, judge
from gridhall.rooms.tasks import Tasks
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import Verdict
from gridhall.store.notes import Note

if TYPE_CHECKING:
    from gridhall.rooms.hall import Hall

MAX_BATCH = 256
TURN_WAIT_SECONDS = 0.002
NAG_MS = 1000
"""How soon to try again when a passed deadline has changed nothing."""

logger = logging.getLogger(__name__)


class Room:
    replica: Replica
    kind: Kind[Any]

    def __init__(self, hall: "Hall", code: str) -> None:
        self.hall = hall
        self.code = code
        self.keys = RoomKeys(code)
        self.audience = Audience(code)
        self.members = self.audience.members
        self.broadcast = self.audience.broadcast
        self.gone: Mapping[str, int] = {}
        self.loaded = False
        self.busy = True
        self._logs = hall.store.logs
        self._requests: deque[Request] = deque()
        self._hints: list[Entry] = []
        self._doubted = False
        self._stirred = True
        self._sleep: asyncio.Future[None] | None = None
        self._alarm = Alarm(hall.pulse.now, self._stir)
        self._checkpoints = Checkpoints(self)
        self._tasks = Tasks()
        self._subscription = hall.store.subscriptions.add(self.keys, self)
        self.spawn(self._run())

    @property
    def state(self) -> Any:
        return self.replica.state

    @property
    def deserted(self) -> bool:
        """Whether nothing would be missed if the room left this node's memory."""
        companions = self.audience.companions
        return not (self.members or self.busy or any(each.busy for each in companions))

    def now(self) -> int:
        return max(self.hall.pulse.now(), self.replica.time)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Run something beside the loop, until it ends or the room closes."""
        self._tasks.spawn(work)

    def tell(self, topic: str, body: bytes = b"") -> None:
        """Send a note to the companions with this topic on other nodes. It may get lost."""
        self.spawn(self.hall.store.notes.tell(self.keys, Note(self.hall.pulse.node, topic, body)))

    def submit(self, request: Request) -> None:
        self._requests.append(request)
        self._stir()

    def doubt(self) -> None:
        """Compare this copy with the log."""
        self._doubted = True
        self._stir()

    def on_entry(self, entry: Entry) -> None:
        self._hints.append(entry)
        self._stir()

    def on_note(self, note: Note) -> None:
        if note.node != self.hall.pulse.node:
            for companion in self.audience.companions:
                if companion.topic == note.topic:
                    companion.hear(note.body)

    def resync(self) -> None:
        self.doubt()
        for companion in self.audience.companions:
            companion.resync()

    def close(self) -> None:
        for peer in list(self.members):
            self.audience.dismiss(peer)
        for companion in self.audience.companions:
            companion.close()
        self._subscription.cancel()
        self._alarm.set(None)
        self._tasks.cancel()
        del self.hall.rooms[self.code]

    def _stir(self) -> None:
        self._stirred = self.busy = True
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)

    async def _run(self) -> None:
        while True:
            if not (self._stirred or self._requests):
                self.busy = False
                self._sleep = asyncio.get_running_loop().create_future()
                await self._sleep
            self._stirred = False
            try:
                await self._step()
            except Refusal as refusal:
                self._refuse_all(refusal)
                if refusal.code == "no_such_room":
                    self.broadcast(encode({"type": "closed", "room": self.code}))
                if refusal.code == "no_such_room" or not self.loaded:
                    return self.close()
            except Exception:
                logger.exception("the commit loop of a room failed")
                self._refuse_all(internal_error())
                if not self.loaded:
                    return self.close()

    def _refuse_all(self, refusal: Refusal) -> None:
        # The waiting requests too: none may overtake one whose outcome is unknown.
        while self._requests:
            request = self._requests.popleft()
            request.peer.refuse(request.id, refusal, self.code)

    async def _step(self) -> None:
        """Catch up, then commit and answer one batch of requests."""
        batch = self._next_batch()
        if not self.loaded:
            await self._load()
        confirmed, losses = False, 0
        while True:
            if self._hints:
                self._follow_hints()
            if self._doubted:
                await self._catch_up(batch)
                confirmed = True
            draft = await self._open_draft()
            outcomes = [judge(self, draft, request) for request in batch]
            if draft.news:
                if await self._commit(draft, claim_turn=losses > 0):
                    break
                losses += 1
            elif confirmed or all(each.type in self.replica.offering.asides for each in batch):
                break
            else:  # Even a refusal is only as good as the copy that it was judged on.
                self._doubted = True
        if any(request.type == "join" for request in batch):
            await self.audience.prepare_snapshot(self.replica)
        for outcome in outcomes:
            conclude(self, self._requests.popleft(), outcome)
        deadline, now = self.kind.deadline(self.replica.state), draft.context.now
        if deadline is not None and deadline <= now and not draft.news:
            deadline = now + NAG_MS
        self._alarm.set(deadline)

    def _next_batch(self) -> list[Request]:
        """The first requests, up to one that depends on a `join` or `leave` among them."""
        batch: list[Request] = []
        moving = set()
        for request in self._requests:
            if request.peer in moving or len(batch) == MAX_BATCH:
                break
            if request.type in ("join", "leave"):
                moving.add(request.peer)
            batch.append(request)
        return batch

    async def _open_draft(self) -> Draft:
        """A draft that already holds whatever time has brought about."""
        pulse, replica = self.hall.pulse, self.replica
        deadline = self.kind.deadline(replica.state)
        if deadline is not None and not pulse.fresh:
            await pulse.beat()  # No flag may fall in an outage that this node has yet to learn of.
        draft = Draft(replica, Context(self.now(), self.gone))
        if deadline is not None:
            now, outages = draft.context.now, pulse.outages_since(replica.time)
            if deadline <= now and (opened := self.kind.successor(replica.state, self.code, now)):
                code = await self.hall.create(self.kind, opened, origin=f"after {self.code}")
                draft.decide(SERVER, Followed(code))
            elif deadline <= now or outages:
                draft.decide(SERVER, Tick(outages))
        return draft

    async def _commit(self, draft: Draft, claim_turn: bool) -> bool:
        """Whether the draft stands. If not, the requests are to be judged again."""
        entry = draft.entry()
        claimant = self.hall.pulse.node if claim_turn else ""
        subscribed = self._subscription.active
        verdict = await self._logs.commit(self.keys, entry, draft.scores(), subscribed, claimant)
        if verdict == Verdict.COMMITTED:
            self.replica.advance(entry, draft.state)
            self.audience.announce(self.replica, draft.news)
            self._checkpoints.count(entry)
        elif verdict == Verdict.WAIT:
            await asyncio.sleep(TURN_WAIT_SECONDS)
        else:
            self._doubted = True
        return verdict == Verdict.COMMITTED

    def _follow_hints(self) -> None:
        hints, self._hints = self._hints, []
        if news := self.replica.replay(hints):
            self.audience.announce(self.replica, news)
        if hints[-1].seq > self.replica.seq:
            self._doubted = True

    async def _catch_up(self, batch: list[Request]) -> None:
        self._doubted = False
        # A resent command gets its `ok` from what is read here.
        replicated = any(request.type in self.replica.offering.commands for request in batch)
        found = await self._logs.read(self.keys, self.replica.seq, self.replica.tag, replicated)
        if found is None:
            raise no_such_room()
        head_tag, entries = found
        if news := self.replica.replay(entries):
            self.audience.announce(self.replica, news)
        if self.replica.tag != head_tag:  # A failover lost our tail, or the gap has been trimmed.
            await self._load()

    async def _load(self) -> None:
        self.replica = await self.hall.read_room(self.keys)
        if not self.loaded:
            self.loaded = True
            self.kind = self.replica.kind
            self.audience.companions = [each(self) for each in self.replica.offering.companions]
        await self.audience.start_over(self.replica)
        for companion in self.audience.companions:
            companion.resync()
