"""What people may ask of gomoku, besides what every duel takes."""

from typing import Annotated

from msgspec import Meta

from gridhall.duel.commands import Situated
from gridhall.rooms.kind import Point


class Move(Situated, frozen=True, tag="move"):
    at: Point


class Pass(Situated, frozen=True, tag="pass"):
    pass


class Choose(Situated, frozen=True, tag="choose"):
    choice: str


class Declare(Situated, frozen=True, tag="declare"):
    count: int


class Propose(Situated, frozen=True, tag="propose"):
    points: Annotated[tuple[Point, ...], Meta(max_length=100)]
