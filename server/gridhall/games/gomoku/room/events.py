"""What gomoku's log holds, besides what every duel's does."""

from typing import ClassVar

from gridhall.duel import events as duel
from gridhall.duel.colours import Colour
from gridhall.games.gomoku.room.settings import Terms
from gridhall.games.gomoku.rules.openings import Expects
from gridhall.rooms.kind import Point


class Opened(duel.Opened, frozen=True, kw_only=True):
    terms: Terms
    expects: Expects | None = None
    forbidden: tuple[Point, ...] = ()


class Step(duel.Step, frozen=True, kw_only=True):
    expects: Expects | None = None
    forbidden: tuple[Point, ...] = ()


class Moved(Step, frozen=True, tag="moved"):
    at: Point | None
    colour: Colour


class Chose(Step, frozen=True, tag="chose"):
    needs_snapshot: ClassVar[bool] = True
    choice: str
    swapped: bool


class Declared(Step, frozen=True, tag="declared"):
    count: int


class Proposed(Step, frozen=True, tag="proposed"):
    pass


class TookBack(Step, frozen=True, tag="took_back"):
    needs_snapshot: ClassVar[bool] = True
    is_action: ClassVar[bool] = False
    count: int
