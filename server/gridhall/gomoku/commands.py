"""What people may ask of a game."""

from typing import ClassVar, Literal, TypeAlias

from gridhall.gomoku.board import Colour
from gridhall.kind import Command, Point

Proposal: TypeAlias = Literal["rematch"]
"""What takes both players' consent."""


class Move(Command, frozen=True, tag="move"):
    at: Point
    seq: int | None = None
    """The last event that the sender has seen."""


class Resign(Command, frozen=True, tag="resign"):
    pass


class PlayBoth(Command, frozen=True, tag="play_both"):
    """A player takes the free seat as well."""


class Unseat(Command, frozen=True, tag="unseat"):
    players_only: ClassVar[bool] = False  # the owner need not be seated
    colour: Colour


class Offer(Command, frozen=True, tag="offer"):
    what: Proposal


class Accept(Command, frozen=True, tag="accept"):
    what: Proposal


class Decline(Command, frozen=True, tag="decline"):
    what: Proposal


class Withdraw(Command, frozen=True, tag="withdraw"):
    what: Proposal
