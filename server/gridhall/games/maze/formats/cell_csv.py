"""CSV with a line of `"(row, column)",E,W,N,S` for each cell, where 1 is open."""

import re
from collections.abc import Sequence
from functools import cache

from gridhall.games.maze.formats.cells import SIDES, Cell, not_a_cell, size_of, tiles_of
from gridhall.games.maze.formats.lines import Line, is_blank
from gridhall.games.maze.formats.separators import split, symbol
from gridhall.games.maze.formats.sketch import Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.rooms.kind import Point

_PLACE = re.compile(r"\(\s*+(\d{1,6})\s*+[,;]\s*+(\d{1,6})\s*+\)")
_SIDE_NAMES = {name: name[0] for name in ("NORTH", "EAST", "SOUTH", "WEST", *SIDES)}


def read_cell_csv(source: Source) -> Sketch | None:
    placed = [line for line in source.sample if len(_PLACE.findall(line.text)) == 1]
    # Outside the pair of coordinates there are at least four values.
    placed = [line for line in placed if len(re.findall("[,;\t]", line.text)) > 4]
    if len(placed) < 2:
        return None
    heading, lines = source.lines[: placed[0].number - 1], source.lines[placed[0].number - 1 :]
    separator = max(",;\t", key=_PLACE.sub("", lines[0].text).count)
    fields = _side_columns(heading, separator)
    last = max(line.number for line in lines if _PLACE.search(line.text))
    flag_of = cache(symbol)
    cells: list[Cell] = []
    for number, text in lines:
        if number > last or is_blank(Line(number, text)):
            continue
        place = _PLACE.search(text)
        values = dict(enumerate(split(Line(number, _PLACE.sub("", text)), separator).values))
        flags = [flag_of(values.get(field, "")) for field in fields]
        if not place or not set(flags) <= {"0", "1"}:
            raise not_a_cell(number, '"(1, 1)",1,0,0,1')
        cells.append((number, int(place[2]) - 1, int(place[1]) - 1, "".join(flags)))
    columns, rows = size_of(cells)
    ends: list[Point] = [(2 * columns - 1, 2 * rows - 1), (1, 1)]
    return Sketch("cells", tiles_of(cells, columns, rows, "EWNS", wall="0"), usual_ends=ends)


def _side_columns(heading: Sequence[Line], separator: str) -> list[int]:
    """Which columns are E, W, N and S."""
    for line in heading:
        names = [_SIDE_NAMES.get(name.strip().upper()) for name in split(line, separator).values]
        if set(names) >= set(SIDES):
            return [names.index(side) for side in "EWNS"]
    return [1, 2, 3, 4]
