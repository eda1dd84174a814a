"""A position as the Gomocup protocol tells it: whose each stone is, and never its colour."""

from random import Random

from msgspec import Struct

from gridhall.duel.colours import COLOURS, OTHER, Colour
from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.judgement import advantage
from gridhall.games.gomoku.engine.opening import fair_point
from gridhall.games.gomoku.engine.player import choose_point
from gridhall.games.gomoku.engine.sight import WHITE, Sight
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.position import LARGEST, SMALLEST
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


class Stones(Struct, frozen=True):
    board: Board
    """Stays empty."""
    own: tuple[Point, ...] = ()
    theirs: tuple[Point, ...] = ()

    @classmethod
    def none(cls, width: int, height: int) -> "Stones":
        if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
            raise Refusal(
                "bad_request",
                "A board's width and height must each be from {smallest} to {largest}.",
                smallest=SMALLEST,
                largest=LARGEST,
            )
        return cls(Board.empty(width, height))

    def cleared(self) -> "Stones":
        return Stones(self.board)

    def exchanged(self) -> "Stones":
        return Stones(self.board, self.theirs, self.own)

    def with_stone(self, point: Point, own: bool) -> "Stones":
        if not self.board.contains(point):
            raise Refusal("off_board", "{x},{y} is off the board.", x=point[0], y=point[1])
        if point in self.own + self.theirs:
            raise Refusal("occupied", "{x},{y} already has a stone.", x=point[0], y=point[1])
        if own:
            return Stones(self.board, (*self.own, point), self.theirs)
        return Stones(self.board, self.own, (*self.theirs, point))

    def without_stone(self, point: Point) -> "Stones":
        if point not in self.own + self.theirs:
            raise Refusal("bad_request", "{x},{y} has no stone.", x=point[0], y=point[1])
        own, theirs = (tuple(filter(point.__ne__, each)) for each in (self.own, self.theirs))
        return Stones(self.board, own, theirs)

    def best_move(self, rule: str, level: int, dice: Random, stop: ShouldStop) -> Point:
        board, colour = self._coloured()
        fouls = wins.forbidden_points(board, rule, colour)
        points = tuple(at for at in board.points() if board.is_free(at) and at not in fouls)
        if not points:
            raise Refusal("game_over", "There is no legal point left.")
        return choose_point(board, rule, colour, points, level, dice, stop)

    def favour_the_mover(self, rule: str, stop: ShouldStop) -> bool:
        """After three or five stones, so the mover is white."""
        return advantage(Sight.of(self._coloured()[0], rule), WHITE, stop) > 0

    def _coloured(self) -> tuple[Board, Colour]:
        """The board and the engine's colour, given that it is to move and that black began."""
        board = self.board
        colour: Colour = "white" if len(self.theirs) > len(self.own) else "black"
        for points, stone in (self.own, colour), (self.theirs, OTHER[colour]):
            for point in points:
                board = board.with_stone(point, stone)
        return board, colour


def fair_opening(board: Board, rule: str, dice: Random, stop: ShouldStop) -> list[Point]:
    """Three stones in playing order, after which neither colour is the better one."""
    points = []
    for colour in *COLOURS, COLOURS[0]:
        free = list(filter(board.is_free, board.points()))
        points.append(fair_point(board, rule, colour, free, dice, stop))
        board = board.with_stone(points[-1], colour)
    return points
