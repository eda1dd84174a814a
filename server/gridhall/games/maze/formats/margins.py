"""Makes a rectangle of lines of text, in which a space may be an open tile or only a margin."""

from collections.abc import Sequence
from statistics import mode

from gridhall.games.maze.formats.lines import Line, check_width
from gridhall.games.maze.formats.marks import DASHES, WALLS
from gridhall.games.maze.formats.sketch import Doubts
from gridhall.games.maze.grid import check_size

BORDER_SHARE = 0.75
"""A column with this much wall is taken for the maze's border."""
MIN_BAY = 3
"""Rows that stick out on purpose: a wall, some floor and a wall."""
MAX_CORNER_GAP = 2
"""A last row that lacks more tiles than this was cut short."""


def squared(lines: Sequence[Line], doubts: Doubts) -> list[Line]:
    inked = [Line(number, text.strip()) for number, text in lines if text.strip()]
    check_size(max(len(line.text) for line in inked), len(inked))
    filled = [line for line in lines if line.text]
    even = len({len(line.text) for line in filled}) == 1
    if not _spaces_are_floor(inked):
        # Spaces that square the maze off are tiles all the same.
        if even and len({len(line.text) for line in inked}) > 1:
            return filled
        return equally_wide(inked)

    rows = _unindented(lines, doubts)
    width = max(len(row.text) for row in rows)
    check_size(width, len(inked))
    short = [row for row in rows if 0 < len(row.text) < width]
    if len(short) > max(2, len(rows) - 2) and len({len(row.text) for row in short}) == 1:
        equally_wide(rows)  # One line sticks out, which no editor's trimming explains.
    _check_frame([row for row in rows if row.text])
    if short:
        doubts.note("Short lines were filled with open tiles, from line {line}.", line=short[0][0])
    if not all(row.text for row in rows):
        likeliest = "blanks-open" if short else "blanks-cut"
        if doubts.choose(likeliest, "blanks-open", "blanks-cut") == "blanks-cut":
            rows = [row for row in rows if row.text]
    return _unspaced([Line(number, text.ljust(width)) for number, text in rows], doubts)


def equally_wide(lines: Sequence[Line]) -> list[Line]:
    width = mode(len(line.text) for line in lines)
    for line in lines:
        check_width(line, width)
    return list(lines)


def _check_frame(rows: Sequence[Line]) -> None:
    """In a maze with a wall around it, filling up lines would open a way round that wall."""
    rows = [Line(number, text.rstrip()) for number, text in rows]
    width = mode(len(row.text) for row in rows)
    sides = [row.text[-1] for row in rows if len(row.text) == width > 0]
    walls = WALLS + DASHES + "01"
    closed = sum(each in walls for each in sides) > len(rows) / 2
    if not (closed and _is_border(rows[0].text[:width], walls) and len(rows) > 3):
        return
    long = [row for row in rows if len(row.text) > width]
    if 0 < len(long) < MIN_BAY:
        check_width(long[0], width)
    if len(sides) == len(rows) - 1 and 0 < len(rows[-1].text) < width - MAX_CORNER_GAP:
        check_width(rows[-1], width)


def _spaces_are_floor(inked: Sequence[Line]) -> bool:
    symbols = set().union(*(line.text for line in inked))
    return " " in symbols or symbols.isdisjoint(".01O-23456789")


def _unindented(lines: Sequence[Line], doubts: Doubts) -> list[Line]:
    """Cut columns that hold only spaces from both sides, unless they are open ground."""
    texts = [line.text.rstrip("\t") for line in lines]
    inked = [text for text in texts if text.strip()]
    left = min(len(text) - len(text.lstrip()) for text in inked)
    right = max(len(text.rstrip()) for text in inked)
    end = max(right, min(map(len, inked)))  # Spaces that only some lines have are strays.
    if left or end > right:
        sides = [left] * bool(left) + [right - 1] * (end > right)
        marks = WALLS + DASHES + ("1" if any("1" in text for text in inked) else "0")
        walled = all(_is_border([text[x : x + 1] for text in inked], marks) for x in sides)
        likeliest = "margin-cut" if walled or "\t" in inked[0][:left] else "margin-open"
        if doubts.choose(likeliest, "margin-open", "margin-cut") == "margin-cut":
            end = right
        else:
            left = 0
    # A stray space on a line of its own is no row.
    rows = [
        Line(line.number, text[left:end] if text.strip() or len(text) >= end else "")
        for line, text in zip(lines, texts, strict=True)
    ]
    filled = [at for at, row in enumerate(rows) if row.text]
    return rows[filled[0] : filled[-1] + 1]


def _is_border(column: Sequence[str], marks: str) -> bool:
    walls = sum(bool(each) and each in marks for each in column)
    return len(column) > 2 and walls >= min(BORDER_SHARE * len(column), len(column) - 1)


def _unspaced(rows: list[Line], doubts: Doubts) -> list[Line]:
    spaced = len(rows) > 2 and len(rows[0].text) > 4
    spaced = spaced and not any(row.text[1::2].strip() for row in rows)
    if spaced and doubts.choose("spaced", "characters") == "spaced":
        return [Line(number, text[::2]) for number, text in rows]
    return rows
