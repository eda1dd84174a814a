"""A client as rooms see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.rooms.room import Room

NOBODY: Mapping[str, int] = {}
"""A room's `gone`, while all its people are there."""


class Peer(Protocol):
    """One connection of a user. Sending never blocks and never fails."""

    user: str
    name: str
    rooms: dict[str, "Room"]
    """The rooms that it has joined, by code. They keep this up to date."""

    @property
    def closed(self) -> bool: ...

    @property
    def congested(self) -> bool:
        """Whether so much is unsent that anything which can wait should."""

    def send(self, message: bytes, urgent: bool = True) -> None:
        """Queue a message. Peers with urgent ones are written to first; order is kept."""

    def refuse(self, request_id: str, refusal: Refusal, room: str | None = None) -> None:
        """Answer a request with an error."""


@dataclass(slots=True, eq=False)
class Member:
    """A peer in one room."""

    peer: Peer
    wants_to_play: bool
    plays: bool = False


class Request(Struct):
    """A request to a room, whose body only the room's kind can parse."""

    peer: Peer
    id: str
    type: str
    frame: bytes
    member: Member | None = None
    """For a sender inside the server, which has no need to join."""
    outcome: bytes | Refusal | Callable[["Room", "Request"], None] = b""
    """What it gets if the draft that it was judged on holds: an `ok`, an error or an action."""
