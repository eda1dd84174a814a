"""Drawings with thin walls between cells. C×R cells become (2C+1)×(2R+1) tiles."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from gridhall.games.maze.formats.cells import micromouse_ends
from gridhall.games.maze.formats.lines import Line, crooked, no_bottom_wall
from gridhall.games.maze.formats.marks import GOALS, STARTS, end_marks, with_marks
from gridhall.games.maze.formats.sketch import Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.grid import OPEN, WALL, check_size

_POSTED = re.compile(rf"([oO+.])([-\s{STARTS}{GOALS}]{{1,7}}?)\1")
_POSTLESS = re.compile(r"(?: [-_ ])++ ?")
_ENDS = frozenset(STARTS + GOALS + "Xx")
_LINES = frozenset("-_=|")


def read_thin(source: Source) -> Sketch | None:
    if source.body.separator not in (None, " "):
        return None
    inked = [line for line in source.body.lines if line.text.strip()]
    if not any("|" in text for _, text in inked) or any("#" in text for _, text in inked):
        return None
    indent = min(len(text) - len(text.lstrip()) for _, text in inked)
    rows = [Line(number, text[indent:].rstrip()) for number, text in inked]
    top = rows[0].text
    if posted := _POSTED.match(top):
        post, pitch = posted[1], len(posted[0]) - 1
    elif _POSTLESS.fullmatch(top):
        post, pitch = "", 2
        rows = _from_underscores(rows) if "_" in top else _with_open_rows(rows)
    else:
        return None

    columns = max(len(row.text) for row in rows[:2]) // pitch
    askew = next(
        (row for y, row in enumerate(rows) if not _fits(row.text, y, post, pitch, columns)), None
    )
    # Plus signs and dots are also drawn freehand, where each character is a tile.
    mouse = post in ("o", "O")
    if (askew and not mouse) or source.doubts.choose("thin-walls", "characters") == "characters":
        return None
    if askew:
        raise crooked(askew)
    if len(rows) % 2 == 0:
        raise no_bottom_wall(rows[-1])
    check_size(2 * columns + 1, len(rows))
    symbols = [_symbols(row.text, y, pitch, columns) for y, row in enumerate(rows)]
    tiles = [bytes(WALL if each == "#" else OPEN for each in row) for row in symbols]
    sketch = with_marks("thin", tiles, symbols, *end_marks(Counter("".join(symbols))))
    return replace(sketch, usual_ends=micromouse_ends(columns, len(rows) // 2) if mouse else ())


def _fits(text: str, y: int, post: str, pitch: int, columns: int) -> bool:
    if len(text) > columns * pitch + 1:
        return False
    if y % 2:
        return text.count("|") == text[::pitch].count("|")
    if post in ("o", "O"):
        return text[::pitch] == post * (columns + 1)
    return not post or text.count(post) == text[::pitch].count(post)


def _symbols(text: str, y: int, pitch: int, columns: int) -> str:
    """One line as tiles: # for a wall, the letter of an end, or a space."""
    text = text.ljust(columns * pitch + 1)
    tiles = []
    for x in range(2 * columns + 1):
        at = x // 2 * pitch
        drawn = text[at + 1 : at + pitch] if x % 2 else text[at]
        is_post, is_cell = not (x % 2 or y % 2), x % 2 and y % 2
        if is_post or not (is_cell or _LINES.isdisjoint(drawn)):
            tiles.append("#")
        else:
            tiles.append(min(_ENDS.intersection(drawn), default=" "))
    return "".join(tiles)


def _from_underscores(rows: Sequence[Line]) -> list[Line]:
    """An underscore is the wall below its cell, so each line holds two rows of tiles."""
    doubled = [rows[0]]
    for number, text in rows[1:]:
        doubled += [Line(number, text.replace("_", " ")), Line(number, re.sub("[^_]", " ", text))]
    return doubled


def _with_open_rows(rows: Sequence[Line]) -> list[Line]:
    """With no posts, a line between two rows of cells is blank where it has no walls."""
    complete: list[Line] = []
    for row in rows:
        if "|" in row.text and len(complete) % 2 == 0:
            complete.append(Line(row.number - 1, ""))
        complete.append(row)
    return complete
