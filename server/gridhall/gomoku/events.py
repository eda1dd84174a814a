"""What a game's log holds. Each event states its outcome, so that reading one takes no rule."""

from typing import ClassVar

from gridhall.gomoku.board import Colour
from gridhall.gomoku.commands import Proposal
from gridhall.gomoku.settings import Terms
from gridhall.kind import Event, Point


class Opened(Event, frozen=True, tag="opened"):
    owner: str
    time: int
    terms: Terms
    players: dict[Colour, str]
    score: dict[Colour, float]
    """What these players have scored against each other in the games before."""
    previous: str | None


class Seated(Event, frozen=True, tag="seated"):
    """A free seat is taken, or a seat passes to another user with all that belongs to it."""

    changes_roles: ClassVar[bool] = True
    user: str
    colour: Colour


class Unseated(Event, frozen=True, tag="unseated"):
    """A seat is free again, and the running score is forgotten."""

    changes_roles: ClassVar[bool] = True
    colour: Colour


class OwnerChanged(Event, frozen=True, tag="owner_changed"):
    owner: str


class Moved(Event, frozen=True, tag="moved"):
    at: Point
    colour: Colour
    turn: Colour | None


class Ended(Event, frozen=True, tag="ended"):
    winner: Colour | None
    reason: str
    line: tuple[Point, ...]
    score: dict[Colour, float]
    """The running score, this game included."""


class Offered(Event, frozen=True, tag="offered"):
    what: Proposal
    colour: Colour


class Withdrawn(Event, frozen=True, tag="withdrawn"):
    what: Proposal


class Declined(Event, frozen=True, tag="declined"):
    what: Proposal


class Agreed(Event, frozen=True, tag="agreed"):
    what: Proposal
    time: int


class Continued(Event, frozen=True, tag="continued"):
    """The rematch's room exists, and everyone may go there."""

    next: str
