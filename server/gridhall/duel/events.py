"""What any duel's log holds. Each event states its outcome, so that reading one takes no rule."""

from typing import ClassVar, TypeAlias

from msgspec import Struct

from gridhall.duel.clocks import Clocks
from gridhall.duel.colours import Colour
from gridhall.duel.commands import Proposal
from gridhall.duel.settings import Terms
from gridhall.rooms.kind import Event, Point, RatingChange

Rights: TypeAlias = dict[Colour, tuple[str, ...]]


class Step(Event, frozen=True, kw_only=True, omit_defaults=True):
    """An event that moves the game on, and says what comes next. A game subclasses it."""

    is_action: ClassVar[bool] = True
    """Whether it is the doing of the seat whose turn it was, as a move is and a takeback is not."""
    turn: Colour | None
    clocks: Clocks | None = None
    """None if unchanged, and so is `may`."""
    may: Rights | None = None


class Parent(Struct, frozen=True, omit_defaults=True, gc=False):
    """The room that asked for a game, and how the game stands with it."""

    room: str
    no_show_ms: int
    until: int
    """When the seat to act forfeits, while one of the two has yet to move."""
    step: int = 0
    """The `Duel.changed` that `until` was set for."""
    arrived: tuple[str, ...] = ()
    has_heard: bool = False


class Opened(Step, frozen=True, tag="opened"):
    owner: str
    time: int
    terms: Terms
    players: dict[Colour, str]
    score: dict[Colour, float]
    """What these players have scored against each other in the games before."""
    previous: str | None
    parent: Parent | None = None
    before_previous: tuple[str, ...] = ()
    """A few more of the series' rooms, oldest first. A rematch shows their chat."""


class Seated(Event, frozen=True, tag="seated"):
    """A free seat is taken, or a seat passes to another user with all that belongs to it."""

    changes_roles: ClassVar[bool] = True
    user: str
    colour: Colour


class Unseated(Event, frozen=True, tag="unseated"):
    """A seat is free again, and the running score is set aside."""

    changes_roles: ClassVar[bool] = True
    needs_snapshot: ClassVar[bool] = True
    colour: Colour


class ScoreRestored(Event, frozen=True, tag="score_restored"):
    """The two whose score was set aside have both sat down again."""

    needs_snapshot: ClassVar[bool] = True
    score: dict[Colour, float]


class PrivacyChanged(Event, frozen=True, tag="privacy_changed"):
    needs_snapshot: ClassVar[bool] = True
    private: bool


class OwnerChanged(Event, frozen=True, tag="owner_changed"):
    owner: str


class Arrived(Event, frozen=True, tag="arrived"):
    """A player has come to a game that a parent seated them in."""

    user: str


class Awaited(Event, frozen=True, tag="awaited"):
    no_show_at: int


class Reported(Event, frozen=True, tag="reported"):
    """The parent has the result."""


class Credited(Event, frozen=True, tag="credited"):
    """The time of an outage is given back."""

    clocks: Clocks


class Ended(Event, frozen=True, omit_defaults=True, tag="ended"):
    changes_roles: ClassVar[bool] = True  # the players may hear the spectators now
    winner: Colour | None
    reason: str
    line: tuple[Point, ...]
    score: dict[Colour, float]
    """The running score, this game included."""
    clocks: Clocks | None = None


class Rated(Event, frozen=True, tag="rated"):
    """The result has been counted in both players' ratings."""

    ratings: dict[Colour, RatingChange]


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
