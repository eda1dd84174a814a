"""A client as rooms see it."""

from dataclasses import dataclass
from typing import Protocol

from msgspec import Struct

from gridhall.refusal import Refusal


class Peer(Protocol):
    """One connection of a user. Sending never blocks and never fails."""

    user: str
    name: str
    rooms: set[str]
    """The codes of the rooms that it has joined, kept by those rooms."""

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
