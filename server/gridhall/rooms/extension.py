"""What happens in a room outside its log, such as presence, and what that may see of rooms."""

from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Concatenate, ParamSpec, Protocol, cast

from msgspec import Struct

from gridhall.rooms.kind import Kind, Logged, Notice, OpenRoom, Query, Tell
from gridhall.rooms.member import JoinedRoom, Member
from gridhall.store.attachments import Attachments
from gridhall.store.keys import RoomKeys

Needs = ParamSpec("Needs")


class Copy(Protocol):
    """A room as of one entry of its log, which `tag` names. The state never changes."""

    kind: Kind[Any]
    state: Any
    seq: int
    tag: int
    time: int


class Room(JoinedRoom, Protocol):
    """A room in this node's memory."""

    code: str
    keys: RoomKeys
    gone: Mapping[str, int]
    """What decisions are given as `Context.gone`."""

    @property
    def copy(self) -> Copy: ...

    @property
    def others(self) -> "Rooms": ...

    @property
    def node(self) -> str:
        """This node's name."""

    @property
    def subscribed(self) -> bool:
        """Whether this node is among the listeners to the room's channel."""

    def now(self) -> int: ...

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Run something beside the commit loop, until it ends or the room closes."""

    def publish(self, topic: str, body: bytes = b"") -> None:
        """Tell the extensions with this topic on other nodes. It may get lost."""


class Rooms(Protocol):
    """All rooms, for features that work across them."""

    attachments: Attachments

    def key(self, code: str, label: str) -> str:
        """A secret that every node derives alike, for one use in one room."""

    def is_loading(self, code: str) -> bool: ...

    async def judge(self, code: str, notice: Notice) -> Room:
        """Have a room judge a notice, and give the room or raise its `Refusal`."""

    async def open(self, job: OpenRoom) -> str:
        """Start a room unless its origin has started it already, and give its code."""

    async def tell(self, job: Tell) -> bool:
        """Whether the room has judged the notice, or is gone. If not, it still may."""

    async def ask(
        self, user: str, query: Query, state: Any, people: Collection[str]
    ) -> Mapping[str, Any]:
        """Answer a user's query about any state, with these people's names."""

    async def read(self, keys: RoomKeys, seq: int = 0, tag: int = 0) -> Copy | None:
        """The room as it stands, or None if that is still at this seq and tag."""

    async def listed(self, name: str, most: int) -> list[str]:
        """The codes on a public list, last active first."""


class ExtensionRequest(Struct, frozen=True, tag_field="type"):
    """A request from a member that an extension answers, and that is not logged."""

    gathered: ClassVar[bool] = False
    """Whether it may wait with a busy room's gathered commands."""
    members_only: ClassVar[bool] = True


@dataclass(slots=True, eq=False)
class Extension:
    """One per loaded room and node. Every hook is optional, and none may block."""

    room: Room
    requests: ClassVar[Sequence[type[ExtensionRequest]]] = ()
    topic: ClassVar[str | None] = None
    """Names what this extension sends to other nodes with `Room.publish`."""

    @staticmethod
    def suits(state: Any) -> bool:
        """Whether a room needs one, by something that never changes in it."""
        return True

    @property
    def busy(self) -> bool:
        """Whether the room must stay in memory for this extension, even with no members."""
        return False

    def on_snapshot(self, member: Member) -> None:
        """The member has just been sent a snapshot, on joining or after a reload."""

    def on_leave(self, member: Member) -> None:
        """The member has left."""

    def on_events(self, news: Sequence[Logged]) -> None:
        """The events have been sent to all members, and `room.copy` includes them."""

    def on_roles(self) -> None:
        """Events that may change people's roles have been sent to all members."""

    def on_node_message(self, body: bytes) -> None:
        """Another node has published on this extension's topic."""

    def resync(self) -> None:
        """Messages may have been missed: the room is newly loaded, or Redis was away."""

    def handle(self, member: Member, request: Any) -> Awaitable[Mapping[str, Any]] | None:
        """Act on one of `requests`, or raise `Refusal`. What is awaited adds to the `ok`."""
        raise NotImplementedError

    def close(self) -> None:
        """The room is leaving this node's memory."""


class ExtensionFactory:
    """An extension's class, with all that its constructor takes after the room."""

    def __init__(
        self,
        extension: Callable[Concatenate[Room, Needs], Extension],
        *args: Needs.args,
        **kwargs: Needs.kwargs,
    ) -> None:
        self.type = cast(type[Extension], extension)
        self.make: Callable[[Room], Extension] = lambda room: extension(room, *args, **kwargs)
