"""A position as the Gomocup protocol tells it: whose each stone is, and never its colour."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from gridhall.duel.colours import COLOURS, Colour
from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.judgement import advantage
from gridhall.games.gomoku.engine.levels import choose_point
from gridhall.games.gomoku.engine.opening import fair_point
from gridhall.games.gomoku.engine.patterns import OTHER_SIDE, OWN, THEIRS
from gridhall.games.gomoku.engine.sight import WHITE, Sight
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.position import check_size
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal


def numbers(text: str, form: str) -> list[int]:
    """As many as the form has."""
    try:
        found = [int(part) for part in text.split(",")]
    except ValueError:
        found = []
    if len(found) != form.count(",") + 1:
        raise Refusal(
            "bad_request", "Expected {form}, not {text}.", form=form, text=ascii(text[:40])
        )
    return found


def read_point(text: str) -> Point:
    x, y = numbers(text, "x,y")
    return x, y


def write_point(point: Point) -> str:
    return f"{point[0]},{point[1]}"


class Stones(Struct, frozen=True):
    board: Board
    """The engine's stones are black here, whichever colour it plays."""

    @classmethod
    def none(cls, width: int, height: int) -> "Stones":
        check_size(width, height)
        return cls(Board.empty(width, height))

    def cleared(self) -> "Stones":
        return self.none(self.board.width, self.board.height)

    def exchanged(self) -> "Stones":
        return Stones(replace(self.board, cells=self.board.cells.translate(OTHER_SIDE)))

    def with_stone(self, point: Point, own: bool) -> "Stones":
        if not self.board.contains(point):
            raise Refusal("off_board", "{x},{y} is off the board.", x=point[0], y=point[1])
        if not self.board.is_free(point):
            raise Refusal("occupied", "{x},{y} already has a stone.", x=point[0], y=point[1])
        return Stones(self.board.with_stone(point, "black" if own else "white"))

    def without_stone(self, point: Point) -> "Stones":
        if not self.board.contains(point) or self.board.is_free(point):
            raise Refusal("bad_request", "{x},{y} has no stone.", x=point[0], y=point[1])
        return Stones(self.board.without_stone(point))

    def best_move(self, rule: str, level: int, dice: Random, stop: ShouldStop) -> Point:
        board, colour = self._coloured()
        if not (points := wins.legal_points(board, rule, colour)):
            raise Refusal("game_over", "There is no legal point left.")
        return choose_point(board, rule, colour, points, level, dice, stop)

    def favour_the_mover(self, rule: str, stop: ShouldStop) -> bool:
        """After three or five stones, so the mover is white."""
        return advantage(Sight.of(self._coloured()[0], rule), WHITE, stop) > 0

    def _coloured(self) -> tuple[Board, Colour]:
        """The board and the engine's colour, given that it is to move and that black began."""
        own, theirs = map(self.board.cells.count, (OWN, THEIRS))
        return (self.exchanged().board, "white") if theirs > own else (self.board, "black")


def fair_opening(board: Board, rule: str, dice: Random, stop: ShouldStop) -> list[Point]:
    """Three stones in playing order, after which neither colour is the better one."""
    points = []
    for colour in *COLOURS, COLOURS[0]:
        free = list(filter(board.is_free, board.points()))
        points.append(fair_point(board, rule, colour, free, dice, stop))
        board = board.with_stone(points[-1], colour)
    return points
