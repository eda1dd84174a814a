"""Which lines win, and which moves are fouls, under each rule."""

from collections.abc import Callable
from typing import TypeAlias

from gridhall.duel.colours import OTHER, Colour
from gridhall.games.gomoku.rules import renju
from gridhall.games.gomoku.rules.board import STONE, Board
from gridhall.games.gomoku.rules.shapes import FIVE
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

STONES_BEFORE_A_PASS = 3
WITH_FOULS = ("renju",)

Rule: TypeAlias = Callable[[Board, range, Colour], bool]
"""Whether a run of five or more stones of this colour wins."""


def _wins_caro(board: Board, run: range, colour: Colour) -> bool:
    ends = board.cells[run[0] - run.step], board.cells[run[-1] + run.step]
    return len(run) == FIVE and not ends[0] == ends[1] == STONE[OTHER[colour]][0]


RULES: dict[str, Rule] = {
    "freestyle": lambda _board, _run, _colour: True,
    "standard": lambda _board, run, _colour: len(run) == FIVE,
    "renju": lambda _board, run, colour: len(run) == FIVE or colour == "white",
    "caro": _wins_caro,
}


def check_rule(rule: str) -> None:
    if rule not in RULES:
        raise Refusal("bad_request", "The rule must be one of: {rules}.", rules=", ".join(RULES))


def winning_line(board: Board, rule: str, at: Point, colour: Colour) -> tuple[Point, ...]:
    """The line, from end to end, that a stone here would win with. Empty if there is none."""
    for run in board.runs(at, colour, FIVE):
        if RULES[rule](board, run, colour):
            return tuple(map(board.point, run))
    return ()


def foul(board: Board, rule: str, at: Point, colour: Colour) -> renju.Foul | None:
    """Why this colour may not play on this free point, if so."""
    return renju.foul(board, at) if rule in WITH_FOULS and colour == "black" else None


def forbidden_points(board: Board, rule: str, colour: Colour) -> tuple[Point, ...]:
    """Every free point where this colour may not play."""
    return renju.forbidden_points(board) if rule in WITH_FOULS and colour == "black" else ()


def legal_points(board: Board, rule: str, colour: Colour) -> tuple[Point, ...]:
    fouls = forbidden_points(board, rule, colour)
    return tuple(point for point in board.points() if board.is_free(point) and point not in fouls)


def allows_pass(board: Board, rule: str) -> bool:
    return rule == "renju" and board.stones() >= STONES_BEFORE_A_PASS
