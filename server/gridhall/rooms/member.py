"""A client as rooms see it, and the requests about its own place in a room."""

from collections.abc import Awaitable, Mapping
from typing import Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct

from gridhall.wire.encoding import ok
from gridhall.wire.refusal import Refusal, as_refusal

NOBODY: Mapping[str, int] = {}
"""A room's `gone`, while all its people are there."""


class Peer(Protocol):
    """One connection of a user. Sending never blocks and never fails."""

    user: str
    name: str
    account: bool
    muted: bool
    """By a moderator."""
    rooms: tuple[str, ...]
    """Their codes, which the rooms keep up to date. For one room, a set is four times the size."""

    @property
    def closed(self) -> bool: ...

    @property
    def congested(self) -> bool:
        """Whether so much is unsent that anything which can wait should."""

    def send(self, message: bytes, urgent: bool = True) -> None:
        """Queue a message. Peers with urgent ones are written to first; order is kept."""

    def send_all(self, messages: tuple[bytes, ...], urgent: bool) -> None:
        """The same for several, at the cost of one if the last peer was sent them too."""

    def refuse(self, request_id: str, refusal: Refusal, room: str | None = None) -> None:
        """Answer a request with an error."""

    def hang_up(self, code: int, reason: str) -> None:
        """Close the connection, after what has been sent."""


class Member(Struct, eq=False, gc=False):
    """A peer in one room."""

    peer: Peer
    wants_to_play: bool
    plays: bool = False
    understands: tuple[str, ...] = ()
    """The names of events after which it needs no snapshot."""
    owed_snapshot: bool = False


class Request(Struct):
    """A request whose body has yet to be parsed."""

    peer: Peer
    id: str
    type: str
    frame: bytes
    member: Member | None = None
    """For a sender inside the server, which has no need to join."""
    outcome: Any = None
    """What it gets if the draft that it was last judged on holds."""

    async def answer(self, fields: Awaitable[Mapping[str, Any]]) -> Refusal | None:
        """Give exactly one answer, however the work ends. Returns it if it is a no."""
        try:
            self.peer.send(ok(self.id, await fields))
        except Exception as failure:
            refusal = as_refusal(failure)
            self.peer.refuse(self.id, refusal)
            return refusal
        return None


class JoinedRoom(Protocol):
    members: dict[Peer, Member]
    """Those on this node."""

    def submit(self, request: Request) -> None:
        """Queue a request for the commit loop, which answers it."""

    def resync(self) -> None:
        """Compare the room with Redis, and have its extensions do the same."""

    def dismiss(self, peer: Peer) -> None: ...


class JoinRoom(Struct, frozen=True, tag_field="type", tag="join"):
    role: Literal["player", "spectator"]
    key: str | None = None
    snapshot: bool = True
    understands: Annotated[
        tuple[Annotated[str, Meta(max_length=32)], ...], Meta(max_length=16)
    ] = ()


class LeaveRoom(Struct, frozen=True, tag_field="type", tag="leave"):
    pass


class AskKey(Struct, frozen=True, tag_field="type", tag="key"):
    pass
