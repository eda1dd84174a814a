"""A game's moves from its starting position, apart from any room or record."""

from typing import Annotated

from msgspec import Meta, Struct

from gridhall.duel.colours import Colour
from gridhall.games.gomoku.rules.board import Board, colour_of_move
from gridhall.games.gomoku.rules.outcome import Outcome, before_move, judge_move, require_free
from gridhall.games.gomoku.rules.position import LARGEST, Position, check_size
from gridhall.games.gomoku.rules.wins import check_rule
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

MOST_MOVES = 2 * LARGEST * LARGEST
"""Every other one may be a pass."""


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    width: int = 15
    height: int = 15
    rule: str = "freestyle"
    first: Colour = "black"
    position: Position = Position()
    moves: Annotated[tuple[Point | None, ...], Meta(max_length=MOST_MOVES)] = ()

    def start(self) -> Board:
        check_size(self.width, self.height)
        board = Board.empty(self.width, self.height)
        stones: dict[Colour, tuple[Point, ...]]
        stones = {"black": self.position.black, "white": self.position.white}
        for colour, points in stones.items():
            for point in points:
                require_free(board, point)
                board = board.with_stone(point, colour)
        return board

    def judge(self) -> Outcome:
        """How things stand after the last move. What cannot be played is refused."""
        check_rule(self.rule)
        board = self.start()
        outcome = before_move(board, self.rule, self.first)
        for ply, at in enumerate(self.moves):
            if outcome.reason:
                raise Refusal("bad_request", "Move {number} ends the game.", number=ply)
            colour = colour_of_move(self.first, ply)
            outcome = judge_move(board, self.rule, self.moves[:ply], at, colour)
            board = board.with_stone(at, colour) if at else board
        return outcome
