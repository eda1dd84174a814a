"""What one move brings about on the board, whoever makes it and whenever."""

from collections.abc import Sequence

from msgspec import Struct

from gridhall.duel.colours import OTHER, Colour
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.board import Board
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal


class Outcome(Struct, frozen=True, gc=False):
    reason: str | None = None
    """Why the game is over, if it is."""
    winner: Colour | None = None
    line: tuple[Point, ...] = ()
    forbidden: tuple[Point, ...] = ()
    """Where the opponent may not reply."""


_PLAY_ON = Outcome()


def judge_move(
    board: Board, rule: str, earlier: Sequence[Point | None], at: Point | None, colour: Colour
) -> Outcome:
    """`at` is None for a pass. A foul loses; what cannot be played at all is refused."""
    if at is None:
        if not wins.allows_pass(board, rule):
            raise Refusal("not_allowed", "Passing is allowed only in renju, after the third stone.")
        if earlier and earlier[-1] is None:
            return Outcome("passes")
        return before_move(board, rule, OTHER[colour])
    require_free(board, at)
    if line := wins.winning_line(board, rule, at, colour):
        return Outcome("five", colour, line)
    if rule not in wins.WITH_FOULS:  # There is then no need to make the next board.
        return _PLAY_ON if board.free_points() > 1 else Outcome("full_board")
    if wins.foul(board, rule, at, colour):
        return Outcome("foul", OTHER[colour])
    return before_move(board.with_stone(at, colour), rule, OTHER[colour])


def before_move(board: Board, rule: str, colour: Colour) -> Outcome:
    """How things stand when this colour is to move."""
    forbidden = wins.forbidden_points(board, rule, colour)
    if len(forbidden) == board.free_points():
        return Outcome("no_legal_point" if forbidden else "full_board")
    return Outcome(forbidden=forbidden)


def require_free(board: Board, at: Point) -> None:
    if board.is_free(at):
        return
    if not board.contains(at):
        raise Refusal(
            "off_board",
            "That point is off the {width}×{height} board.",
            width=board.width,
            height=board.height,
        )
    raise Refusal("occupied", "There is already a stone on {point}.", point=board.label(at))
