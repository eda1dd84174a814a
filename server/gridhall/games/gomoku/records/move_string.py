"""Move strings such as `h8i9g7`, also as sites print them: with move numbers, and tags on top."""

import re
from collections.abc import Iterator

from gridhall.duel.colours import COLOURS, Colour
from gridhall.games.gomoku.records.record import (
    USUAL_SIZE,
    Move,
    Record,
    assume_size,
    check_plain,
    excerpt,
    read_name,
)
from gridhall.games.gomoku.rules.board import Board, colour_of_move
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

_GOMOCUP_SIZE = 20
_TOKEN = re.compile(
    r"""
      \[\s*(?P<tag>\w++)\s*"(?P<value>[^\n\]]*)"\s*\]
    | (?P<column>[a-z])(?P<row>\d{1,2})(?!\d)
    | (?P<pass>pass)
    | (?:black|white|swap)\b(?:\s*+(?:\d++\.\s*+)?--)?   # a choice in the opening is no move
    | 1-0 | 0-1 | 1/2-1/2 | \*
    | \d++[.)]++                                         # a move's number
    | [\s,;.，、] | -(?!-)
    | (?P<junk>[^\s,;]++)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def read(text: str) -> Iterator[Record]:
    """One game, however many lines it takes, unless a tag after its moves begins another."""
    names: dict[Colour, str] = {}
    moves: list[tuple[Point | None, int]] = []
    for line, token in _tokens(text):
        if token["tag"]:
            if moves:
                yield _record(moves, names)
                names, moves = {}, []
            for colour in COLOURS:
                if token["tag"].lower() == colour:
                    names[colour] = read_name(token["value"])
        elif token["column"]:
            column = ord(token["column"].lower()) - ord("a")
            moves.append(((column, int(token["row"]) - 1), line))
        elif token["pass"]:
            moves.append((None, line))
    if moves:
        yield _record(moves, names)


def _tokens(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    for number, line in enumerate(text.split("\n"), 1):
        for token in _TOKEN.finditer(" ".join(line.split())):
            if token["junk"]:
                raise Refusal(
                    "bad_request",
                    "Line {line}: “{found}” is not a move such as h8, and the record is neither "
                    "SGF nor PSQ.",
                    line=number,
                    found=excerpt(token["junk"]),
                )
            yield number, token


def _record(from_bottom: list[tuple[Point | None, int]], names: dict[Colour, str]) -> Record:
    size, warnings = assume_size((at for at, _ in from_bottom if at), _GOMOCUP_SIZE)
    moves = [
        Move(at and (at[0], size - 1 - at[1]), colour_of_move("black", index), line)
        for index, (at, line) in enumerate(from_bottom)
    ]
    return Record(width=size, height=size, moves=moves, names=names, warnings=warnings)


def write(record: Record) -> str:
    check_plain(record)
    if not record.width == record.height == USUAL_SIZE:
        raise Refusal("cannot_export", "A move string cannot hold a board other than 15×15.")
    if not record.moves:
        raise Refusal("cannot_export", "A move string cannot hold a game with no moves.")
    board = Board.empty(record.width, record.height)
    return "".join(board.label(move.at) for move in record.moves if move.at) + "\n"
