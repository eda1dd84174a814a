"""Move strings such as `h8i9g7`: one game over any number of lines, or a game on each line."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter

from gridhall.games.gomoku.records.move_tokens import GOMOCUP_SIZE, Token, offsets, point_of, tokens
from gridhall.games.gomoku.records.record import (
    USUAL_SIZE,
    Record,
    alternating,
    assume_size,
    check_plain,
    one_games_worth,
)
from gridhall.games.gomoku.records.source import Source
from gridhall.games.gomoku.rules.board import Board, colour_of_move
from gridhall.games.gomoku.rules.wins import winning_line
from gridhall.wire.refusal import Refusal


def mark(source: Source) -> int:
    """It has none, and takes what no other reader claims."""
    return len(source.text)


def read(source: Source) -> Iterator[Record]:
    def moves() -> Iterator[Token]:
        return (token for token in tokens(source.text) if token.kind == "move")

    size, warnings = assume_size(offsets(moves()), GOMOCUP_SIZE)
    if source.lines is None and any(a.line != b.line for a, b in pairwise(moves())):
        is_book = _has_a_second_game(source.text, size, source.rule or "freestyle")
        source.lines = "game-per-line" if is_book else "one-game"
    by_line = source.lines == "game-per-line"
    for _, game in groupby(moves(), lambda move: by_line and move.line):
        played = alternating((point_of(move.text, size), move.line) for move in game)
        yield Record(width=size, height=size, moves=played, warnings=warnings)


def _has_a_second_game(text: str, size: int, rule: str) -> bool:
    """Whether some line cannot go on from those above: it repeats a point, or they have ended."""
    if all(len(_moves_of(line)) <= 1 for line in _lines(text)):
        return False  # A column of moves, where a repeat is a slip.
    board, count, is_over = Board.empty(size, size), 0, False
    for line in _lines(text):
        points = [point_of(move, size) for move in _moves_of(line)]
        repeats = any(at and board.contains(at) and not board.is_free(at) for at in points)
        if points and (is_over or repeats) and not _is_numbered_on(line[0], count):
            return True
        for at in points:
            colour, count = colour_of_move("black", count), count + 1
            if at and board.is_free(at):
                is_over |= bool(winning_line(board, rule, at, colour))
                board = board.with_stone(at, colour)
        is_over |= count > 0 and line[-1].kind == "score"
    return False


def _is_numbered_on(first: Token, moves_before: int) -> bool:
    """People number each move, or each pair of moves."""
    return first.kind == "number" and int(first.text) - 1 in (moves_before, moves_before / 2)


def _lines(text: str) -> Iterator[Sequence[Token]]:
    return (one_games_worth(line) for _, line in groupby(tokens(text), attrgetter("line")))


def _moves_of(line: Iterable[Token]) -> list[str]:
    return [token.text for token in line if token.kind == "move"]


def write(record: Record) -> str:
    check_plain(record)
    if not record.width == record.height == USUAL_SIZE:
        raise Refusal("cannot_export", "A move string cannot hold a board other than 15×15.")
    if not record.moves:
        raise Refusal("cannot_export", "A move string cannot hold a game with no moves.")
    board = Board.empty(record.width, record.height)
    return "".join(board.label(move.at) for move in record.moves if move.at) + "\n"
