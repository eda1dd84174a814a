"""What a game is waiting for, in one piece, for programs that play it."""

from msgspec import Struct

from gridhall.duel.colours import Colour
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.openings import Action
from gridhall.games.gomoku.rules.symmetry import shape_of
from gridhall.rooms.kind import Point


class Duty(Struct, frozen=True):
    user: str
    seat: Colour
    action: Action
    """`place` and `keep` are done with a `Move`, and the others with their namesakes."""
    stone: Colour
    """The colour of the next stone, whoever places it."""
    points: tuple[Point, ...]
    """Where that stone may go without a foul. For `propose`, one point for each shape."""
    choices: tuple[str, ...] = ()
    count: int | None = None
    """The most to declare, or how many to propose."""


def duty(game: Game) -> Duty | None:
    """None while a seat is free, and after the end."""
    if game.turn is None or not game.is_full:
        return None
    user, expects = game.seats[game.turn].user, game.expects
    if expects is None:
        return Duty(user, game.turn, "place", game.next_stone, _points(game))
    points = (
        expects.candidates if expects.action in ("choose", "declare", "keep") else _points(game)
    )
    if expects.area:
        points = tuple(filter(expects.area.allows, points))
    if expects.action == "propose":
        stones = list(filter(None, game.moves))
        points = tuple({shape_of([*stones, point]): point for point in points}.values())
    return Duty(
        user, game.turn, expects.action, game.next_stone, points, expects.choices, expects.count
    )


def _points(game: Game) -> tuple[Point, ...]:
    board = game.board
    fouls = wins.forbidden_points(board, game.terms.rule, game.next_stone)
    return tuple(point for point in board.points() if board.is_free(point) and point not in fouls)
