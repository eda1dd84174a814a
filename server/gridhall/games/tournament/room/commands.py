"""What entrants and the organiser may ask."""

from typing import Annotated, ClassVar

from msgspec import Meta

from gridhall.games.tournament.rules.pairing import Score
from gridhall.rooms.kind import Command, Notice


class Enter(Command, frozen=True, tag="enter"):
    """Also for coming back, and for not sitting out after all."""

    asks_account: ClassVar[bool] = True
    account: bool = False


class SitOut(Command, frozen=True, tag="sit_out"):
    pass


class Retire(Command, frozen=True, tag="retire"):
    pass


class StillHere(Notice, frozen=True, tag="still_here"):
    """Someone who missed a game has been in the tournament's room all along."""

    user: str


class Organising(Command, frozen=True):
    players_only: ClassVar[bool] = False


class NextRound(Organising, frozen=True, tag="next_round"):
    pass


class Adjudicate(Organising, frozen=True, tag="adjudicate"):
    game: Annotated[str, Meta(max_length=64)]
    score: Score


class Remove(Organising, frozen=True, tag="remove"):
    user: Annotated[str, Meta(max_length=64)]


class Readmit(Organising, frozen=True, tag="readmit"):
    user: Annotated[str, Meta(max_length=64)]


class SetPrivate(Organising, frozen=True, tag="set_private"):
    private: bool


class Finish(Organising, frozen=True, tag="finish"):
    pass
