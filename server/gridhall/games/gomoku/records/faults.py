"""What can be wrong with a move. A text file has lines to point to, and a binary one bytes."""

from gridhall.duel.colours import Colour
from gridhall.games.gomoku.records.record import Move, Record
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.wins import allows_pass
from gridhall.wire.refusal import Refusal


def impossible(
    record: Record, number: int, board: Board, rule: str, turn: Colour
) -> Refusal | None:
    """Why this move of the record, counted from 1, cannot be played, if so."""
    at, colour, line = record.moves[number - 1]
    if colour != turn:
        return Refusal(
            "bad_request",
            "Line {line}: move {number} has the same colour as the move before it.",
            line=line,
            number=number,
        )
    if at is None:
        return None if allows_pass(board, rule) else _no_pass(record, line, number)
    if board.is_free(at):
        return None
    if board.contains(at):
        return _occupied(record, line, number, board.label(at))
    return Refusal(
        "bad_request",
        "Line {line}: move {number} is off the {width}×{height} board.",
        line=line,
        number=number,
        width=board.width,
        height=board.height,
    )


def byte_is_no_point(byte: int) -> Refusal:
    return Refusal("bad_request", "Byte {byte} is no point of a 15×15 board.", byte=byte)


def _no_pass(record: Record, place: int, number: int) -> Refusal:
    if record.is_binary:
        return Refusal(
            "bad_request",
            "Byte {byte}: move {number} is a pass, which only renju allows, after the third stone.",
            byte=place,
            number=number,
        )
    return Refusal(
        "bad_request",
        "Line {line}: move {number} is a pass, which only renju allows, after the third stone.",
        line=place,
        number=number,
    )


def _occupied(record: Record, place: int, number: int, point: str) -> Refusal:
    if record.is_binary:
        return Refusal(
            "bad_request",
            "Byte {byte}: move {number} is on {point}, which already has a stone.",
            byte=place,
            number=number,
            point=point,
        )
    return Refusal(
        "bad_request",
        "Line {line}: move {number} is on {point}, which already has a stone.",
        line=place,
        number=number,
        point=point,
    )


def played_on(record: Record, move: Move, number: int) -> Refusal:
    if record.is_binary:
        return Refusal(
            "played_on",
            "The game is over before move {number}, so the rest is left out.",
            number=number,
        )
    return Refusal(
        "played_on",
        "Line {line}: the game is over before move {number}, so the rest is left out.",
        line=move.line,
        number=number,
    )


def foul(record: Record, move: Move, number: int, point: str) -> Refusal:
    if record.is_binary:
        return Refusal(
            "foul",
            "Move {number}, on {point}, is a foul and loses the game.",
            number=number,
            point=point,
        )
    return Refusal(
        "foul",
        "Line {line}: move {number}, on {point}, is a foul and loses the game.",
        line=move.line,
        number=number,
        point=point,
    )
