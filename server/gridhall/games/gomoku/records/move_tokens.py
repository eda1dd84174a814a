"""The words of a game as people and sites write it: points such as h8, and what stands between."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridhall.games.gomoku.records.record import FULL_WIDTH, excerpt
from gridhall.games.gomoku.records.source import numbered_lines
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

GOMOCUP_SIZE = 20
TAG = re.compile(r'\[\s*+(?P<name>\w++)\s*+"(?P<tag>[^\n\[\]]*)"\s*+\]', re.ASCII)
_TOKEN = re.compile(
    rf"""
      {TAG.pattern}
    | (?P<move>[a-z]\d\d?+(?!\d) | pass)
    | (?P<choice>black|white|swap)\b
    | (?P<skip>--)                      # an empty slot after a choice
    | (?P<score>1-0 | 0-1 | 1/2-1/2 | 0\.5-0\.5 | ½-½ | \*)
    | (?P<number>\d{{1,9}}+)[.)、]++
    | [\s,;.、。"]++ | [-−–—ー→]
    | ^(?:\#|//).*                      # a comment line
    | (?P<junk>[^\s,;]++)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


class Token(NamedTuple):
    kind: str
    """A group of `_TOKEN`."""
    text: str
    """In small letters. Of a tag, its name."""
    line: int
    value: str = ""
    """A tag's."""


def tokens(text: str) -> Iterator[Token]:
    may_skip = is_tagged = False
    for number, line in numbered_lines(text):
        for found in _TOKEN.finditer(line.translate(FULL_WIDTH)):
            if not (kind := found.lastgroup):
                continue
            if kind == "junk" or (kind == "skip" and not (may_skip or is_tagged)):
                raise Refusal(
                    "bad_request",
                    "Line {line}: “{found}” is not a move such as h8, and the file is in no other "
                    "format that can be read.",
                    line=number,
                    found=excerpt(found[0]),
                )
            if kind == "tag":
                is_tagged = True
                yield Token(kind, found["name"].lower(), number, line[slice(*found.span(kind))])
                continue
            may_skip = kind == "choice" or (may_skip and kind == "number")
            yield Token(kind, found[kind].lower(), number)


def point_of(move: str, size: int) -> Point | None:
    """Rows count from the bottom. None for a pass."""
    return None if move == "pass" else (ord(move[0]) - ord("a"), size - int(move[1:]))


def offsets(moves: Iterable[Token]) -> Iterator[Point]:
    """From the bottom left, which needs no board size."""
    return ((at[0], -at[1]) for move in moves if (at := point_of(move.text, 1)))
