"""What people may ask of any duel."""

from typing import ClassVar, Literal, TypeAlias

from gridhall.duel.colours import Colour
from gridhall.rooms.kind import Command

Proposal: TypeAlias = Literal["draw", "takeback", "rematch"]
"""What takes both players' consent."""


class Situated(Command, frozen=True, kw_only=True):
    """A request that was meant for the position that its sender saw."""

    seq: int | None = None
    """The last event that the sender has seen."""


class Abort(Command, frozen=True, tag="abort"):
    pass


class TurnDown(Command, frozen=True, tag="turn_down"):
    """The user who was challenged by name says no."""

    players_only: ClassVar[bool] = False


class Claim(Command, frozen=True, tag="claim"):
    """The opponent has left."""


class Resign(Command, frozen=True, tag="resign"):
    pass


class PlayBoth(Command, frozen=True, tag="play_both"):
    """A player takes the free seat as well."""


class Unseat(Command, frozen=True, tag="unseat"):
    players_only: ClassVar[bool] = False  # the owner need not be seated
    colour: Colour


class SetPrivate(Command, frozen=True, tag="set_private"):
    players_only: ClassVar[bool] = False  # the owner need not be seated
    private: bool


class Offer(Situated, frozen=True, tag="offer"):
    what: Proposal


class Accept(Situated, frozen=True, tag="accept"):
    what: Proposal


class Decline(Command, frozen=True, tag="decline"):
    what: Proposal


class Withdraw(Command, frozen=True, tag="withdraw"):
    what: Proposal
