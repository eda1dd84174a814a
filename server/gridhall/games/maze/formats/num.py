"""Micromouse `.num` files: a line of `x y N E S W` for each cell, with y counting upwards."""

import re

from gridhall.games.maze.formats.cells import Cell, micromouse_ends, not_a_cell, size_of, tiles_of
from gridhall.games.maze.formats.lines import is_blank, without_prose
from gridhall.games.maze.formats.sketch import Sketch
from gridhall.games.maze.formats.source import Source

MIN_CELLS = 5
"""Any fewer lines of a .num file could be rows of a 0/1 matrix."""

_NUM = re.compile(r'[\s"]*+(\d{1,6})[ \t]++(\d{1,6})' + r"[ \t]++([01])" * 4 + r'[\s",;]*+')


def read_num(source: Source) -> Sketch | None:
    places = [cell.group(1, 2) for line in source.sample if (cell := _NUM.fullmatch(line.text))]
    counted = {number for place in places for number in place} >= {"0", "1", "2"}
    if not counted or len(set(places)) < max(MIN_CELLS, len(source.sample) - 3):
        return None
    lines = [line for line in without_prose(source.lines, source.doubts) if not is_blank(line)]
    cells: list[Cell] = []
    for number, text in lines:
        if not (cell := _NUM.fullmatch(text)):
            raise not_a_cell(number, "0 0 0 1 1 1")
        cells.append((number, int(cell[1]), int(cell[2]), "".join(cell.groups()[2:])))
    columns, rows = size_of(cells)
    flipped = [(number, x, rows - 1 - y, flags) for number, x, y, flags in cells]
    tiles = tiles_of(flipped, columns, rows, "NESW", wall="1")
    return Sketch("cells", tiles, usual_ends=micromouse_ends(columns, rows))
