"""Judging a record's moves by the rules that a room uses."""

from collections.abc import Iterator

from msgspec import Struct

from gridhall.duel.colours import OTHER, Colour
from gridhall.games.gomoku.records.record import Move, Record
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.outcome import Outcome, before_move, judge_move
from gridhall.games.gomoku.rules.wins import allows_pass
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal


class Replay(Struct, frozen=True):
    record: Record
    rule: str
    moves: list[Point | None]
    """The moves that count: the legal ones, and a foul that lost the game."""
    board: Board
    outcome: Outcome
    warnings: list[Refusal]

    @property
    def legal_moves(self) -> int:
        return len(self.moves) - (self.outcome.reason == "foul")


def replay(record: Record, rule: str | None = None) -> Replay:
    """An impossible last move is how some judges record a forfeit. Any earlier one is damage."""
    rule = rule or record.rule or "freestyle"
    board = record.position.on(Board.empty(record.width, record.height))
    outcome = before_move(board, rule, record.first)
    moves: list[Point | None] = []
    warnings = list(record.warnings)
    turn = record.first
    for number, move in enumerate(record.moves, 1):
        if outcome.reason:
            warnings.append(_played_on(move, number))
            break
        if fault := next(_faults(board, rule, turn, move, number), None):
            if number < len(record.moves):
                raise fault
            warnings += fault, Refusal("left_out", "That last move is left out.")
            break
        outcome = judge_move(board, rule, moves, move.at, turn)
        board = board.with_stone(move.at, turn) if move.at else board
        moves.append(move.at)
        turn = OTHER[turn]
        if move.at and outcome.reason == "foul":
            warnings.append(_foul(move, number, board.label(move.at)))

    if outcome.reason and record.stated not in (None, outcome.winner or "draw"):
        warnings.append(Refusal("contradicted", "The stones contradict the record's result."))
    return Replay(record, rule, moves, board, outcome, warnings)


def _faults(board: Board, rule: str, turn: Colour, move: Move, number: int) -> Iterator[Refusal]:
    place = {"line": move.line, "number": number}
    if move.colour != turn:
        yield Refusal(
            "bad_request",
            "Line {line}: move {number} has the same colour as the move before it.",
            **place,
        )
    if move.at is None:
        if not allows_pass(board, rule):
            yield Refusal(
                "bad_request",
                "Line {line}: move {number} is a pass, which only renju allows, after the third "
                "stone.",
                **place,
            )
    elif not board.contains(move.at):
        yield Refusal(
            "bad_request",
            "Line {line}: move {number} is off the {width}×{height} board.",
            **place,
            width=board.width,
            height=board.height,
        )
    elif not board.is_free(move.at):
        yield Refusal(
            "bad_request",
            "Line {line}: move {number} is on {point}, which already has a stone.",
            **place,
            point=board.label(move.at),
        )


def _played_on(move: Move, number: int) -> Refusal:
    return Refusal(
        "played_on",
        "Line {line}: the game is over before move {number}, so the rest is left out.",
        line=move.line,
        number=number,
    )


def _foul(move: Move, number: int, point: str) -> Refusal:
    return Refusal(
        "foul",
        "Line {line}: move {number}, on {point}, is a foul and loses the game.",
        line=move.line,
        number=number,
        point=point,
    )
