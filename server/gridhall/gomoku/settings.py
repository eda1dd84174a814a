"""What a creator may ask for, and the terms of play that it becomes."""

from typing import Any

from msgspec import Struct

from gridhall.gomoku.board import Board, Colour
from gridhall.gomoku.rules import RULES
from gridhall.kind import Point
from gridhall.refusal import Refusal

SMALLEST = 5
LARGEST = 26  # columns are named by letters


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    black: tuple[Point, ...] = ()
    white: tuple[Point, ...] = ()


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    width: int = 15
    height: int = 15
    rule: str = "freestyle"
    opening: str = "free"
    clock: dict[str, Any] | None = None
    position: Position | None = None
    first: Colour = "black"
    colour: Colour | None = None
    private: bool = False


class Terms(Struct, frozen=True):
    """What a game is played under, and its rematches too. Stored in the log."""

    width: int
    height: int
    rule: str
    first: Colour
    position: Position
    private: bool


def judge_settings(settings: Settings) -> Terms:
    width, height = settings.width, settings.height
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        raise Refusal(
            "bad_request",
            "A board's width and height must each be from {smallest} to {largest}.",
            smallest=SMALLEST,
            largest=LARGEST,
        )
    if settings.rule not in RULES:
        raise Refusal("bad_request", "The rule must be one of: {rules}.", rules=", ".join(RULES))
    if settings.opening != "free":
        raise Refusal("bad_request", "This server plays only the free opening.")
    if settings.clock is not None:
        raise Refusal("bad_request", "This server plays only games without a clock.")
    position = settings.position or Position()
    _judge_position(position, Board.empty(width, height))
    return Terms(width, height, settings.rule, settings.first, position, settings.private)


def _judge_position(position: Position, board: Board) -> None:
    taken = set()
    for point in position.black + position.white:
        if not board.contains(point):
            raise Refusal(
                "bad_request",
                "The position has a stone off the board, at [{x}, {y}].",
                x=point[0],
                y=point[1],
            )
        if point in taken:
            raise Refusal(
                "bad_request", "The position has two stones on {point}.", point=board.label(point)
            )
        taken.add(point)
    if len(taken) == board.free_points():
        raise Refusal("bad_request", "The position leaves no point to play on.")
