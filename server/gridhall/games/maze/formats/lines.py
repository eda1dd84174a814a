"""A text file as numbered lines, and the headings around the maze in it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridhall.games.maze.formats.sketch import Doubts
from gridhall.games.maze.grid import MAX_SIDE
from gridhall.runtime.charsets import to_text
from gridhall.wire.refusal import Refusal

MAX_LINES = (MAX_SIDE // 2) ** 2
"""Enough for a list of the cells of the largest maze."""

# Chinese and Japanese keyboards type a full-width form of each ASCII character, and of the space.
_PLAIN = {0xA0: 0x20, 0x3000: 0x20} | {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_BLANK = re.compile(r"""[\s,;"']*+""")
_WORD = re.compile(r"[^\W\d_]{3,}")
_THRICE = re.compile(r"(.)\1\1")  # as in a wall of letters, and in hardly any word
_VALUES = re.compile(r"true|false", re.IGNORECASE)
_TILE_LETTERS = frozenset("SGEFABPOXWsgefoxw")
_NUMBERS = re.compile(r'[\s"]*+(?:\d{1,9}+[\s",;x×]*+){1,6}')


class Line(NamedTuple):
    number: int
    text: str


def lines_of(data: bytes) -> list[Line]:
    text = to_text(data).replace("\r\n", "\n").replace("\r", "\n").translate(_PLAIN).rstrip("\x1a")
    if text.count("\n") > MAX_LINES:
        raise too_many_rows()
    return [Line(*line) for line in enumerate(text.split("\n"), 1)]


def too_many_rows() -> Refusal:
    return Refusal(
        "too_large",
        "A maze has at most {limit} tiles a side, and this file has more rows.",
        limit=MAX_SIDE,
    )


def is_blank(line: Line) -> bool:
    """Spreadsheets write an empty row as its separators."""
    return bool(_BLANK.fullmatch(line.text))


def without_prose(lines: Sequence[Line], doubts: Doubts) -> list[Line]:
    """Leave out titles and comments above and below the maze."""
    rows = [at for at, line in enumerate(lines) if not is_blank(line) and not _is_prose(line.text)]
    if not rows:
        raise Refusal("bad_request", "The file has no maze in it: it is empty, or only words.")
    first, end = rows[0], rows[-1] + 1
    prose = [line for line in (*lines[:first], *lines[end:]) if not is_blank(line)]
    if prose:
        doubts.note("Words around the maze were left out, from line {line}.", line=prose[0].number)
    # Lines of spaces beside the maze may be open rows.
    while first and lines[first - 1].text and is_blank(lines[first - 1]):
        first -= 1
    while end < len(lines) and lines[end].text and is_blank(lines[end]):
        end += 1
    return list(lines[first:end])


def _is_prose(text: str) -> bool:
    text = _VALUES.sub("", text[:200]).strip(' \t,;"')
    if text.startswith(("//", "```", "sep=")):
        return True
    values = re.split(r'[\s,;"]+', text)
    if sum(value in ("0", "1", "#", ".") for value in values) > len(values) / 2:
        return False  # A row with one bad value, which must be reported and not dropped.
    words = [word for word in _WORD.findall(text) if not _TILE_LETTERS.issuperset(word)]
    words = [word for word in words if not _THRICE.search(word)]
    return bool(words) and sum(map(str.isalnum, text)) > len(text.replace(" ", "")) / 2


def numbers_in(line: Line) -> list[int]:
    """The numbers of a line that has a few of them and nothing else, as a size line does."""
    return list(map(int, re.findall(r"\d+", line.text))) if _NUMBERS.fullmatch(line.text) else []


def check_size_line(line: Line, width: int, height: int) -> None:
    """Files give either side first, in tiles or in cells. One that fits none has lost a row."""
    stated = numbers_in(line)[:2]
    for sides in ((width, height), (width // 2, height // 2), (width - 2, height - 2)):
        if sorted(stated) == sorted(sides) or (len(stated) == 1 and stated[0] in sides):
            return
    raise Refusal(
        "bad_request",
        "Line {line} gives the size as {stated}, but the rows make {width}×{height} tiles.",
        line=line.number,
        stated="×".join(map(str, stated)),
        width=width,
        height=height,
    )


def check_width(line: Line, width: int) -> None:
    if len(line.text) != width:
        raise Refusal(
            "bad_request",
            "Line {line} has {count} tiles, where {width} were expected.",
            line=line.number,
            count=len(line.text),
            width=width,
        )


def crooked(line: Line) -> Refusal:
    return Refusal(
        "bad_request",
        "The walls on line {line} do not line up with those at the top.",
        line=line.number,
    )


def no_bottom_wall(last: Line) -> Refusal:
    return Refusal(
        "bad_request", "The drawing has no bottom wall after line {line}.", line=last.number
    )


def not_a_tile(line: int, column: int, value: str) -> Refusal:
    return Refusal(
        "bad_request",
        "Line {line} has {value} as tile {column}, which is no wall, open tile or end.",
        line=line,
        column=column + 1,
        value=repr(value[:16]),
    )
