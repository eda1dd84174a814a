"""What happens in a room outside its log: presence, solver steps and the like."""

from collections.abc import Awaitable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from gridhall.rooms.kind import Event
from gridhall.rooms.member import Member

if TYPE_CHECKING:
    from gridhall.rooms.room import Room


class Aside(Struct, frozen=True, tag_field="type"):
    """A request from a member that a companion answers, and that is not logged."""


class Companion:
    """One per loaded room and node. Every hook is optional, and none may block."""

    __slots__ = ("room",)

    asides: ClassVar[Sequence[type[Aside]]] = ()
    topic: ClassVar[str | None] = None
    """Names the notes that this companion's twins on other nodes send with `Room.tell`."""

    def __init__(self, room: "Room") -> None:
        self.room = room

    @staticmethod
    def suits(state: Any) -> bool:
        """Whether a room needs one, by something that never changes in it."""
        return True

    @classmethod
    def follows_events(cls) -> bool:
        return cls.follow is not Companion.follow

    @property
    def busy(self) -> bool:
        """Whether the room must stay in memory for this companion, even with no members."""
        return False

    def greet(self, member: Member) -> None:
        """The member has just been sent a snapshot, on joining or after a reload."""

    def part(self, member: Member) -> None:
        """The member has left."""

    def follow(self, events: Sequence[Event]) -> None:
        """The events have been sent to all members, and `room.state` includes them."""

    def follow_roles(self) -> None:
        """Events that may change people's roles have been sent to all members."""

    def hear(self, note: bytes) -> None:
        """A twin on another node has sent a note."""

    def resync(self) -> None:
        """Notes may have been missed: the room is newly loaded, or Redis was away."""

    def handle(self, member: Member, aside: Any) -> Awaitable[Mapping[str, Any]] | None:
        """Act on one of `asides`, or raise `Refusal`. What is awaited adds to the `ok`."""
        raise NotImplementedError

    def close(self) -> None:
        """The room is leaving this node's memory."""
