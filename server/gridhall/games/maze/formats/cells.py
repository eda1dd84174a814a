"""Lists with a line for each cell, which says what is on its four sides."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import TypeAlias

from gridhall.games.maze.formats.lines import Line, is_blank, without_prose
from gridhall.games.maze.formats.matrix import split, symbol
from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.formats.thin import micromouse_ends
from gridhall.games.maze.grid import OPEN, WALL, check_size
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

Cell: TypeAlias = tuple[int, int, int, str]
"""Its line, its two coordinates, and a 0 or 1 for each side."""

SIDES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
SAMPLED_LINES = 12
MIN_CELLS = 5
"""Any fewer lines of a .num file could be rows of a 0/1 matrix."""

_NUM = re.compile(r'[\s"]*+(\d{1,6})[ \t]++(\d{1,6})' + r"[ \t]++([01])" * 4 + r'[\s",;]*+')
_PLACE = re.compile(r"\(\s*+(\d{1,6})\s*+[,;]\s*+(\d{1,6})\s*+\)")
_SIDE_NAMES = {name: name[0] for name in ("NORTH", "EAST", "SOUTH", "WEST", *SIDES)}


def read_cells(lines: Sequence[Line], doubts: Doubts) -> Sketch | None:
    """None if the lines are no such list."""
    inked = (Line(line.number, line.text[:200]) for line in lines if not is_blank(line))
    sample = list(islice(inked, SAMPLED_LINES))
    placed = [line for line in sample if len(_PLACE.findall(line.text)) == 1]
    # Outside the pair of coordinates there are at least four values.
    placed = [line for line in placed if len(re.findall("[,;\t]", line.text)) > 4]
    if len(placed) > 1:
        return _read_csv(lines[: placed[0].number - 1], lines[placed[0].number - 1 :])
    places = [cell.group(1, 2) for line in sample if (cell := _NUM.fullmatch(line.text))]
    counted = {number for place in places for number in place} >= {"0", "1", "2"}
    if counted and len(set(places)) >= max(MIN_CELLS, len(sample) - 3):
        return _read_num([line for line in without_prose(lines, doubts) if not is_blank(line)])
    return None


def _read_num(lines: Sequence[Line]) -> Sketch:
    cells: list[Cell] = []
    for number, text in lines:
        if not (cell := _NUM.fullmatch(text)):
            raise _not_a_cell(number, "0 0 0 1 1 1")
        cells.append((number, int(cell[1]), int(cell[2]), "".join(cell.groups()[2:])))
    columns, rows = _size(cells)
    flipped = [(number, x, rows - 1 - y, flags) for number, x, y, flags in cells]
    tiles = _tiles(flipped, columns, rows, "NESW", wall="1")
    return Sketch("cells", tiles, usual_ends=micromouse_ends(columns, rows))


def _read_csv(heading: Sequence[Line], lines: Sequence[Line]) -> Sketch:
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
            raise _not_a_cell(number, '"(1, 1)",1,0,0,1')
        cells.append((number, int(place[2]) - 1, int(place[1]) - 1, "".join(flags)))
    columns, rows = _size(cells)
    ends: list[Point] = [(2 * columns - 1, 2 * rows - 1), (1, 1)]
    return Sketch("cells", _tiles(cells, columns, rows, "EWNS", wall="0"), usual_ends=ends)


def _side_columns(heading: Sequence[Line], separator: str) -> list[int]:
    """Which columns are E, W, N and S."""
    for line in heading:
        names = [_SIDE_NAMES.get(name.strip().upper()) for name in split(line, separator).values]
        if set(names) >= set(SIDES):
            return [names.index(side) for side in "EWNS"]
    return [1, 2, 3, 4]


def _not_a_cell(line: int, example: str) -> Refusal:
    return Refusal(
        "bad_request",
        "Line {line} is not a cell and its four sides, such as {example}.",
        line=line,
        example=example,
    )


def _size(cells: Sequence[Cell]) -> tuple[int, int]:
    return max(cell[1] for cell in cells) + 1, max(cell[2] for cell in cells) + 1


def _tiles(cells: Sequence[Cell], columns: int, rows: int, order: str, wall: str) -> list[bytes]:
    """A side is a wall if the cell on either side of it says so."""
    check_size(2 * columns + 1, 2 * rows + 1)
    posts, between = bytes([WALL, OPEN]) * columns + bytes([WALL]), bytes([OPEN, WALL]) * columns
    tiles = [bytearray(between + bytes([OPEN]) if y % 2 else posts) for y in range(2 * rows + 1)]
    sides = [SIDES[side] for side in order]
    for number, column, row, flags in cells:
        x, y = 2 * column + 1, 2 * row + 1
        if min(column, row) < 0:
            raise Refusal("bad_request", "Cells count from 1, but line {line} has 0.", line=number)
        if tiles[y][x] == OPEN:
            raise Refusal("bad_request", "Line {line} repeats an earlier cell.", line=number)
        tiles[y][x] = OPEN
        for (dx, dy), flag in zip(sides, flags, strict=True):
            if flag == wall:
                tiles[y + dy][x + dx] = WALL
    if len(cells) < columns * rows:
        raise Refusal(
            "bad_request",
            "The list ends on line {line} with {count} of its {columns}×{rows} cells.",
            line=cells[-1][0],
            count=len(cells),
            columns=columns,
            rows=rows,
        )
    return list(map(bytes, tiles))
