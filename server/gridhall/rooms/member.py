"""A client as rooms see it."""

from dataclasses import dataclass
from typing import Protocol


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


@dataclass(slots=True, eq=False)
class Member:
    """A peer in one room."""

    peer: Peer
    wants_to_play: bool
    plays: bool = False
