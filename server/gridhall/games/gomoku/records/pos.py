"""`.pos`: a count, then a byte a move. It has no signature, so it is known by its shape."""

import re
from collections.abc import Iterator

from gridhall.games.gomoku.records.faults import byte_is_no_point
from gridhall.games.gomoku.records.record import USUAL_SIZE, Record, alternating
from gridhall.games.gomoku.records.source import Source
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

_POINTS = USUAL_SIZE**2
_PASS = 0xF0
_CENTRE = bytes([_POINTS // 2])
_MOST_REPEATS = 2
"""Text repeats its letters, but a game repeats a point only by mistake."""
_TEXT = re.compile(rb"\s*+\(;|(?:[a-z]\d|[\d\s.,;)-])++\Z", re.IGNORECASE)
"""A line end is also the number 10, so a very short record can have a count that fits."""


def mark(source: Source) -> int | None:
    data = source.data
    if not 1 < len(data) <= 256 or not 0 < data[0] <= _POINTS or _TEXT.match(data):
        return None
    stones = data[1 : data[0] + 1].replace(bytes([_PASS]), b"")
    if len(stones) - len(set(stones)) > _MOST_REPEATS:
        return None
    fits = data[0] == len(data) - 1
    # These still tell a damaged one from text, so that it is refused for the right reason.
    has_binary_count = data[0] < ord(" ") and not data[:1].isspace()
    opens_in_the_centre = stones.startswith(_CENTRE) and not stones.isascii()
    return 0 if fits or has_binary_count or opens_in_the_centre else None


def read(source: Source) -> Iterator[Record]:
    count, moves = source.data[0], source.data[1:]
    if len(moves) < count or any(moves[count:]):
        raise Refusal(
            "bad_request",
            "Byte 1 gives the number of moves as {stated}, but the file holds {count}.",
            stated=count,
            count=len(moves),
        )
    yield Record(
        width=USUAL_SIZE,
        height=USUAL_SIZE,
        usual_rule="renju",
        moves=alternating((_point(move, byte), byte) for byte, move in enumerate(moves[:count], 2)),
        is_binary=True,
    )


def _point(move: int, byte: int) -> Point | None:
    if move == _PASS:
        return None
    if move >= _POINTS:
        raise byte_is_no_point(byte)
    return move % USUAL_SIZE, move // USUAL_SIZE
