"""A room in one node's memory, as the hall and the room's companions see it."""

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any

from gridhall.rooms.audience import Audience
from gridhall.rooms.checkpoints import Checkpoints
from gridhall.rooms.commit_loop import CommitLoop
from gridhall.rooms.kind import Kind
from gridhall.rooms.member import NOBODY
from gridhall.rooms.replica import Replica
from gridhall.runtime.tasks import Tasks
from gridhall.store.entry import Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.notes import Note

if TYPE_CHECKING:
    from gridhall.rooms.hall import Hall


class Room:
    __slots__ = (
        "_tasks",
        "audience",
        "checkpoints",
        "code",
        "gone",
        "hall",
        "keys",
        "kind",
        "loaded",
        "loop",
        "members",
        "replica",
        "subscription",
    )
    replica: Replica
    kind: Kind[Any]

    def __init__(self, hall: "Hall", code: str) -> None:
        self.hall = hall
        self.code = code
        self.keys = RoomKeys(code)
        self.audience = Audience(self)
        self.members = self.audience.members
        self.gone = NOBODY
        self.loaded = False
        self.subscription = hall.store.subscriptions.add(self.keys, self)
        self.checkpoints: Checkpoints | None = None
        self._tasks = Tasks()
        self.loop = CommitLoop(self)

    @property
    def state(self) -> Any:
        return self.replica.state

    @property
    def deserted(self) -> bool:
        """Whether nothing would be missed if the room left this node's memory."""
        companions = self.audience.companions
        return not (self.members or self.loop.busy or any(each.busy for each in companions))

    def now(self) -> int:
        return max(self.hall.pulse.now(), self.replica.time)

    def broadcast(self, message: bytes) -> None:
        self.audience.broadcast(message)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Run something beside the commit loop, until it ends or the room closes."""
        self._tasks.spawn(work)

    def tell(self, topic: str, body: bytes = b"") -> None:
        """Send a note to the companions with this topic on other nodes. It may get lost."""
        self.hall.store.notes.tell(self.keys, Note(self.hall.pulse.node, topic, body))

    def on_entry(self, entry: Entry) -> None:
        self.loop.hint(entry)

    def on_note(self, note: Note) -> None:
        if note.node != self.hall.pulse.node:
            for companion in self.audience.companions:
                if companion.topic == note.topic:
                    companion.hear(note.body)

    def resync(self) -> None:
        self.loop.doubt()
        for companion in self.audience.companions:
            companion.resync()

    async def load(self) -> None:
        """Read the whole log, for the first time or in place of a copy that has gone wrong."""
        self.replica = replica = await self.hall.read_room(self.keys)
        if self.loaded:
            await self.audience.follow_reload()
        else:
            self.loaded, self.kind = True, replica.kind
            if replica.kind.save:
                self.checkpoints = Checkpoints(self, replica.kind.save)
            offered = replica.offering.companions
            self.audience.employ(tuple(each(self) for each in offered if each.suits(replica.state)))
        for companion in self.audience.companions:
            companion.resync()

    def close(self) -> None:
        self.audience.close()
        self.subscription.cancel()
        self.loop.close()
        self._tasks.cancel()
        del self.hall.rooms[self.code]
        # These refer back to the room, which would stay in memory until a full collection.
        del self.subscription, self.loop, self.audience, self.checkpoints
