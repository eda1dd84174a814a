"""RenjuBase's `.bdt`, a game a line: `event=[black,white,result,moves,fifth,swap,comment]`."""

import re
from collections.abc import Iterator

from gridhall.games.gomoku.records.record import (
    USUAL_SIZE,
    Record,
    Result,
    alternating,
    excerpt,
    read_name,
)
from gridhall.games.gomoku.records.source import Source, find, numbered_lines
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

_START = re.compile(r"=\s*+\[(?:[^,\n\[]*+,){3}")
_OPENING = re.compile(r"= ?\[")
_FIELDS = re.compile(r'([^,]*+),([^,]*+), ?([^,]?) ?,([^,\]]*+)(?:,.*)?\][ ,;"]*+')
_MOVES = re.compile(r"(?:[0-9a-f]{2})*+", re.IGNORECASE)
_RESULTS: dict[str, Result] = {"+": "black", "-": "white", "=": "draw"}


def mark(source: Source) -> int | None:
    return find(_START, source.text)


def read(source: Source) -> Iterator[Record]:
    """Lines above the first game are a title."""
    has_begun = False
    for number, line in numbered_lines(source.text):
        opening = _OPENING.search(line)
        if not (opening or has_begun):
            continue
        has_begun = True
        fields = opening and _FIELDS.fullmatch(line, opening.end())
        if not fields or not _MOVES.fullmatch(moves := fields[4].replace(" ", "")):
            raise Refusal(
                "bad_request",
                "Line {line}: “{found}” is not a whole BDT game such as "
                "event=[black,white,+,8889,,,].",
                line=number,
                found=excerpt(line),
            )
        yield Record(
            width=USUAL_SIZE,
            height=USUAL_SIZE,
            usual_rule="renju",
            moves=alternating((_point(move), number) for move in bytes.fromhex(moves)),
            names={"black": read_name(fields[1]), "white": read_name(fields[2])},
            stated=_RESULTS.get(fields[3]),
        )


def _point(move: int) -> Point | None:
    """A hex digit each for the column and the row, from 1 at the bottom left. 00 is a pass."""
    return (move // 16 - 1, USUAL_SIZE - move % 16) if move else None
