"""A room in one node's memory: its commit loop, members and extensions, joined up."""

import logging
from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import InitVar, dataclass, field
from typing import Any

from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.commit.draft import Draft
from gridhall.rooms.commit.judge import Referee
from gridhall.rooms.commit.loop import CommitLoop
from gridhall.rooms.extension import Extension, Rooms
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import Logged
from gridhall.rooms.log.checkpoints import Checkpoints
from gridhall.rooms.log.follower import Follower
from gridhall.rooms.log.replica import Folded, Replica
from gridhall.rooms.member import NOBODY, Member, Peer, Request
from gridhall.rooms.node.members import Members
from gridhall.rooms.node.replies import Replies
from gridhall.runtime.tasks import Tasks
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.node_messages import NodeMessage
from gridhall.store.store import Store
from gridhall.store.subscriptions import Subscription
from gridhall.wire.encoding import encode, event_envelope

SERVICE_RESTART = 1012
"""The close code on which clients connect again, perhaps to another node."""

logger = logging.getLogger(__name__)


@dataclass(slots=True, eq=False)
class Room:
    """Extensions see it as `extension.Room`, which says what the methods do."""

    store: Store
    catalogue: InitVar[Catalogue]
    heartbeat: Heartbeat
    referee: InitVar[Referee]
    replies: Replies
    others: Rooms
    forget: Callable[[str], object]
    code: str
    keys: RoomKeys
    gone: Mapping[str, int] = field(default_factory=lambda: NOBODY)
    members: dict[Peer, Member] = field(default_factory=dict)
    loaded: bool = False
    copy: Replica = field(init=False)
    loop: CommitLoop = field(init=False)
    _members: Members = field(init=False)
    _subscription: Subscription = field(init=False)
    _checkpoints: Checkpoints | None = None
    _tasks: Tasks = field(default_factory=Tasks)

    def __post_init__(self, catalogue: Catalogue, referee: Referee) -> None:
        self._members = Members(self.code, self.members, event_envelope(self.code))
        self._subscription, logs = self.store.subscriptions.add(self.keys, self), self.store.logs
        follower = Follower(self, logs, catalogue)
        self.loop = CommitLoop(self, follower, referee, logs, self.heartbeat)
        self.loop.doubt()

    @property
    def node(self) -> str:
        return self.heartbeat.node

    @property
    def subscribed(self) -> bool:
        return self._subscription.active

    @property
    def deserted(self) -> bool:
        """Whether nothing would be missed if the room left this node's memory."""
        extensions = self._members.extensions
        return not (self.members or self.loop.busy or any(each.busy for each in extensions))

    def now(self) -> int:
        return max(self.heartbeat.now(), self.copy.time)

    def submit(self, request: Request) -> None:
        self.loop.submit(request)

    def dismiss(self, peer: Peer) -> None:
        self._members.dismiss(peer)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        self._tasks.spawn(work)

    def publish(self, topic: str, body: bytes = b"") -> None:
        self.store.node_messages.send(self.keys, NodeMessage(self.node, topic, body))

    def resync(self) -> None:
        self.loop.doubt()
        for extension in self._members.extensions:
            extension.resync()

    def on_entry(self, entry: Entry) -> None:
        self.loop.hint(entry)

    def on_node_message(self, message: NodeMessage) -> None:
        if message.node != self.node:
            for extension in self._members.extensions:
                if extension.topic == message.topic:
                    extension.on_node_message(message.body)

    async def on_load(self, replica: Replica) -> None:
        self.copy = replica
        await self._members.switch_to(replica)
        if not self.loaded:
            self.loaded = True
            if save := replica.kind.save:
                self._checkpoints = Checkpoints(self.keys, self.store.logs, save, self.spawn)
            factories = replica.room_type.extensions
            suited = (each for each in factories if each.type.suits(replica.state))
            made = self._members.extensions = tuple(each.make(self) for each in suited)
            hears = (each for each in made if type(each).on_events is not Extension.on_events)
            self._members.followers = tuple(hears)
        for extension in self._members.extensions:
            extension.resync()

    def on_news(self, news: Sequence[Logged]) -> None:
        self._members.announce(news)

    def on_commit(self, committed: Folded) -> None:
        self.copy.advance(committed)
        self._members.announce(committed.news)
        if self._checkpoints:
            self._checkpoints.count(self.copy, committed.last)

    def snapshot_to_prepare(self, draft: Draft) -> Coroutine[Any, Any, None] | None:
        members = self._members
        is_wanted = draft.admits or (members.owed_snapshot and self.members)
        return members.prepare_snapshot() if is_wanted and members.lacks_bulky_snapshot else None

    def answer(self, batch: Sequence[Request]) -> None:
        members = self._members
        if members.owed_snapshot:
            members.resend_snapshot()
        for request in batch:
            if type(request.outcome) is bytes:
                request.peer.send(request.outcome)
            else:
                self.replies.reply(members, request, request.outcome)

    def on_gone(self) -> None:
        self._members.broadcast(encode({"type": "closed", "room": self.code}))
        self.close()

    def on_too_new(self, asking: Sequence[Peer]) -> None:
        peers = {*self.members, *asking}
        self.close()
        if peers:
            logger.warning("room %s needs a later release: sending its clients away", self.code)
        for peer in peers:
            peer.hang_up(SERVICE_RESTART, "this node is too old for a room: connect again")

    def close(self) -> None:
        self.loop.close()
        self._members.close()
        self._subscription.cancel()
        self._tasks.cancel()
        self.forget(self.code)
        # These refer back to the room, which would stay in memory until a full collection.
        del self._subscription, self.loop, self._members, self._checkpoints
