"""Compact box drawing: every line is a row of posts, and the cells lie between the lines."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode

from gridhall.games.maze.formats.lines import Line, check_width, crooked, no_bottom_wall
from gridhall.games.maze.formats.marks import GOALS, STARTS, end_marks, with_marks
from gridhall.games.maze.formats.sketch import Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.grid import OPEN, WALL, check_size

PITCHES = (2, 3, 4)
"""Characters from one post to the next."""
MIN_POSTED = 0.75
"""Of the posts of a maze, nearly all hold a wall. In a freehand drawing, many are floor."""


def _glyphs(*words: str) -> frozenset[str]:
    """Unicode names each glyph by its arms, whether they are light, heavy, double or round."""
    named = ((each, unicodedata.name(each).split()) for each in map(chr, range(0x2500, 0x2580)))
    return frozenset(
        each for each, name in named if set(words) & set(name) and "DIAGONAL" not in name
    )


UP, DOWN = _glyphs("UP", "VERTICAL"), _glyphs("DOWN", "VERTICAL")
LEFT, RIGHT = _glyphs("LEFT", "HORIZONTAL"), _glyphs("RIGHT", "HORIZONTAL")
_GLYPHS = UP | DOWN | LEFT | RIGHT
_LEVEL, _UPRIGHT = (LEFT & RIGHT) - UP - DOWN, (UP & DOWN) - LEFT - RIGHT
_ENDS = frozenset(STARTS + GOALS + "Xx")


def read_boxes(source: Source) -> Sketch | None:
    inked = [line for line in source.body.lines if line.text.strip()]
    symbols = set().union(*(line.text.strip() for line in inked))
    if len(inked) < 2 or symbols.isdisjoint(UP) or symbols - _GLYPHS - _ENDS - set(" ·*↓↑→←"):
        return None
    indent = min(len(text) - len(text.lstrip()) for _, text in inked)
    lines = [Line(number, text[indent:].rstrip()) for number, text in inked]
    width = mode(len(line.text) for line in lines)
    check_size(max(len(line.text) for line in lines) // 2 + 1, len(lines))
    rows = [line.text.ljust(width) for line in lines]
    pitch = min(PITCHES, key=lambda each: (len(_askew(lines, each)), -_posted(rows, each)))
    askew = _askew(lines, pitch)
    if width <= pitch or len(askew) > (len(lines) > 3):
        return None
    likeliest = "box-posts" if _is_compact(rows, pitch) else "characters"
    if source.doubts.choose(likeliest, "box-posts", "characters") == "characters":
        return None

    if askew:
        raise crooked(askew[0])
    for line in lines:
        if not width - pitch <= len(line.text) <= width:
            check_width(line, width)
    if sum(each in DOWN for each in rows[-1]) > 1:
        raise no_bottom_wall(lines[-1])
    drawn = _drawn(rows, pitch)
    tiles = [bytes(WALL if each == "#" else OPEN for each in row) for row in drawn]
    return with_marks("boxes", tiles, drawn, *end_marks(Counter("".join(drawn))))


def _askew(lines: Sequence[Line], pitch: int) -> list[Line]:
    """The lines that have a post where none belongs."""
    posts = _GLYPHS - _LEVEL
    return [
        line
        for line in lines
        if any(not posts.isdisjoint(line.text[at::pitch]) for at in range(1, pitch))
    ]


def _posted(rows: Sequence[str], pitch: int) -> float:
    posts = "".join(row[pitch:-1:pitch] for row in rows[1:-1])
    return 1 - posts.count(" ") / len(posts) if posts else 0


def _is_compact(rows: Sequence[str], pitch: int) -> bool:
    """Other box drawings give the cells lines of their own, which hold only upright walls."""
    stacked = any(
        above in _LEVEL and below in _LEVEL
        for upper, lower in pairwise(rows)
        for above, below in zip(upper[1::pitch], lower[1::pitch], strict=False)
    )
    turning = not (_GLYPHS - _UPRIGHT).isdisjoint("".join(rows[1:-1:2]))
    return len(rows) == 2 or stacked or (turning and _posted(rows, pitch) >= MIN_POSTED)


def _drawn(rows: Sequence[str], pitch: int) -> list[str]:
    """The tiles: # for a wall, the letter of an end, or a space."""
    posts = range(0, len(rows[0]), pitch)
    # Where lines run between the posts they count, as some programs end a wall with ┬ or ┴.
    lined = any(not _LEVEL.isdisjoint(row[1::pitch]) for row in rows)

    def level(row: str, x: int) -> str:
        between = row[x + 1 : x + pitch]
        armed = row[x] in RIGHT and row[x + pitch] in LEFT
        walled = not _LEVEL.isdisjoint(between) if lined else armed
        return min(_ENDS.intersection(between), default="#" if walled else " ")

    drawn = []
    for y, row in enumerate(rows):
        if y:
            drawn.append(" ".join(" #"[rows[y - 1][x] in DOWN and row[x] in UP] for x in posts))
        drawn.append("#".join(["", *(level(row, x) for x in posts[:-1]), ""]))
    return drawn
