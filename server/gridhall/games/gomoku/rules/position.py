"""How large a board may be, and the stones that are set up on it before the first move."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from gridhall.games.gomoku.rules.board import Board
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

SMALLEST = 5
LARGEST = 26  # columns are named by letters

Stones: TypeAlias = Annotated[tuple[Point, ...], Meta(max_length=LARGEST * LARGEST)]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    black: Stones = ()
    white: Stones = ()

    def on(self, board: Board) -> Board:
        for point in self.black:
            board = board.with_stone(point, "black")
        for point in self.white:
            board = board.with_stone(point, "white")
        return board


def check_size(width: int, height: int) -> None:
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        raise Refusal(
            "bad_request",
            "A board's width and height must each be from {smallest} to {largest}.",
            smallest=SMALLEST,
            largest=LARGEST,
        )
