"""Judging a record's moves by the rules that a room uses."""

from msgspec import Struct

from gridhall.duel.colours import OTHER, Colour
from gridhall.games.gomoku.records import faults
from gridhall.games.gomoku.records.record import Record
from gridhall.games.gomoku.rules.board import EMPTY, Board
from gridhall.games.gomoku.rules.outcome import Outcome, before_move, judge_move
from gridhall.games.gomoku.rules.wins import foul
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
    if record.fault:
        raise record.fault
    rule = rule or record.rule or record.usual_rule
    board = record.position.on(Board.empty(record.width, record.height))
    outcome = before_move(board, rule, record.first)
    moves: list[Point | None] = []
    warnings = list(record.warnings)
    turn = record.first
    for number, move in enumerate(record.moves, 1):
        if outcome.reason:
            warnings.append(faults.played_on(record, move, number))
            break
        if fault := faults.impossible(record, number, board, rule, turn):
            if number < len(record.moves):
                raise fault
            warnings += fault, Refusal("left_out", "That last move is left out.")
            break
        outcome = judge_move(board, _cheapest(rule, board, move.at, turn), moves, move.at, turn)
        board = board.with_stone(move.at, turn) if move.at else board
        moves.append(move.at)
        turn = OTHER[turn]
        if move.at and outcome.reason == "foul":
            warnings.append(faults.foul(record, move, number, board.label(move.at)))

    if outcome.reason and record.stated not in (None, outcome.winner or "draw"):
        warnings.append(Refusal("contradicted", "The stones contradict the record's result."))
    return Replay(record, rule, moves, board, outcome, warnings)


def _cheapest(rule: str, board: Board, at: Point | None, turn: Colour) -> str:
    """White plays renju as freestyle, unless black is left with no legal point.

    Finding one such point takes far less than marking every foul, which a replay does not need.
    """
    if rule != "renju" or turn == "black" or at is None:
        return rule
    after = board.with_stone(at, turn)
    free = after.cells.find(EMPTY)
    return rule if free < 0 or foul(after, rule, after.point(free), "black") else "freestyle"
