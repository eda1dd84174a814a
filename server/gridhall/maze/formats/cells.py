"""Lists with a line for each cell, which says what is on its four sides."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from gridhall.kind import Point
from gridhall.maze.formats.lines import Line, is_blank, without_prose
from gridhall.maze.formats.sketch import Doubts, Sketch
from gridhall.maze.formats.thin import micromouse_ends
from gridhall.maze.grid import OPEN, WALL, check_size
from gridhall.refusal import Refusal

Cell: TypeAlias = tuple[int, int, int, str]
"""Its line, its two coordinates, and a 0 or 1 for each side."""

SIDES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
SAMPLED_LINES = 12
MIN_CELLS = 5
"""Any fewer lines of a .num file could be rows of a 0/1 matrix."""

_APART = r"""[\s,;"'|]"""
_FLAGS = rf"{_APART}++([01])(?:[.,]0++(?=[;\t]|$)|\.0++)??" * 4 + rf"{_APART}*+"
_NUM = re.compile(rf"{_APART}*+(\d{{1,6}}){_APART}++(\d{{1,6}}){_FLAGS}")
_CSV = re.compile(rf"{_APART}*+\(\s*+(\d{{1,6}})\s*+[,;]\s*+(\d{{1,6}})\s*+\){_FLAGS}")


def read_cells(lines: Sequence[Line], doubts: Doubts) -> Sketch | None:
    """None if the lines are no such list."""
    sample = list(islice((line for line in lines if not is_blank(line)), SAMPLED_LINES))
    if first := next((line for line in sample if _CSV.fullmatch(line.text)), None):
        return _read_csv(lines[: first.number - 1], lines[first.number - 1 :], doubts)
    places = [cell.group(1, 2) for line in sample if (cell := _NUM.fullmatch(line.text))]
    counted = {number for place in places for number in place} >= {"0", "1", "2"}
    if counted and len(set(places)) >= max(MIN_CELLS, len(sample) - 3):
        return _read_num(without_prose(lines, doubts))
    return None


def _read_num(lines: Sequence[Line]) -> Sketch:
    cells = list(_cells(lines, _NUM, "0 0 0 1 1 1"))
    columns, rows = _size(cells)
    places = [(number, x, rows - 1 - y, flags) for number, x, y, flags in cells]
    tiles = _tiles(places, columns, rows, "NESW", wall="1")
    return Sketch("cells", tiles, usual_ends=micromouse_ends(columns, rows))


def _read_csv(heading: Sequence[Line], lines: Sequence[Line], doubts: Doubts) -> Sketch:
    orders = (
        "".join(re.findall(r"\b(?:([NESW])(?:ORTH|AST|OUTH|EST)?)\b", line.text.upper()))
        for line in reversed(heading)
    )
    order = next((order for order in orders if sorted(order) == sorted(SIDES)), "EWNS")
    cells = _cells(without_prose(lines, doubts), _CSV, '"(1, 1)",1,0,0,1')
    places = [(number, column - 1, row - 1, flags) for number, row, column, flags in cells]
    columns, rows = _size(places)
    ends: list[Point] = [(2 * columns - 1, 2 * rows - 1), (1, 1)]
    return Sketch("cells", _tiles(places, columns, rows, order, wall="0"), usual_ends=ends)


def _cells(lines: Sequence[Line], pattern: re.Pattern[str], example: str) -> Iterator[Cell]:
    for line in lines:
        if cell := pattern.fullmatch(line.text):
            yield line.number, int(cell[1]), int(cell[2]), "".join(cell.groups()[2:])
        elif not is_blank(line):
            raise Refusal(
                "bad_request",
                "Line {line} is not a cell and its four sides, such as {example}.",
                line=line.number,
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
