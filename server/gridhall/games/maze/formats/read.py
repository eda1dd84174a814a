"""Finds out what kind of file some bytes are, and reads the maze in it."""

from collections.abc import Sequence

from gridhall.games.maze.formats import arrays, matrix, movingai
from gridhall.games.maze.formats.cells import read_cells
from gridhall.games.maze.formats.image import read_image
from gridhall.games.maze.formats.lines import (
    Line,
    check_size_line,
    is_blank,
    lines_of,
    numbers_in,
    too_many_rows,
    without_prose,
)
from gridhall.games.maze.formats.margins import equally_wide, squared
from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.formats.symbols import read_symbols
from gridhall.games.maze.formats.thin import read_thin
from gridhall.games.maze.grid import MAX_SIDE, check_size
from gridhall.wire.refusal import Refusal

MAX_FILE_MIB = 16
MAX_FILE_BYTES = MAX_FILE_MIB << 20
MAX_NUMBER_LINES = 4
"""A size, which may take two lines, and perhaps two points."""


def read_maze(data: bytes, doubts: Doubts, scale: int = 1) -> Sketch:
    """The contents decide, never the name: pasted text has none, and a .txt may hold anything."""
    check_file_size(data)
    sketch = read_image(data, scale, doubts)
    if sketch is None:
        if scale != 1:
            raise Refusal("bad_request", "Only an image can be scaled down.")
        sketch = _read_text(lines_of(data), doubts)
    check_size(len(sketch.rows[0]), len(sketch.rows))
    doubts.check_wanted()
    return sketch


def check_file_size(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("too_large", "A maze file has at most {limit} MiB.", limit=MAX_FILE_MIB)


def _read_text(lines: list[Line], doubts: Doubts) -> Sketch:
    if movingai.is_map(lines):
        return movingai.read_map(lines)
    if sketch := read_cells(lines, doubts):
        return sketch
    lines = arrays.unwrapped(lines) or lines
    if sum(not is_blank(line) for line in lines) > 2 * MAX_SIDE:
        raise too_many_rows()
    lines = without_prose(lines, doubts)
    separator = matrix.separator_of(lines)
    above, lines = _split_off_numbers(lines, separator)
    lines = without_prose(lines, doubts)
    below, lines = (
        _split_off_numbers(lines[::-1], separator) if not separator else ([], lines[::-1])
    )
    sketch = _read_rows(lines[::-1], separator, doubts)
    if above:
        check_size_line(above[0], len(sketch.rows[0]), len(sketch.rows))
    if unused := above[1:] + below[::-1]:
        doubts.note("Numbers around the maze were left out, from line {line}.", line=unused[0][0])
    return sketch


def _read_rows(lines: Sequence[Line], separator: str | None, doubts: Doubts) -> Sketch:
    if separator in (None, " ") and (sketch := read_thin(lines, doubts)):
        return sketch
    if separator:
        return read_symbols(equally_wide(matrix.joined(lines, separator, doubts)), doubts)
    # A spreadsheet that holds each row in one cell adds quotes, or separators at the end.
    lines = [Line(number, text.rstrip(",;").strip('"')) for number, text in lines]
    return read_symbols(squared(lines, doubts), doubts)


def _split_off_numbers(lines: list[Line], separator: str | None) -> tuple[list[Line], list[Line]]:
    """The first lines, as long as they hold a few numbers and look unlike the rows."""
    inked = [line for line in lines if not is_blank(line)]
    typical = inked[(len(inked) + 1) // 2 :][:1] or inked
    heading: list[Line] = []
    for line in inked[: min(MAX_NUMBER_LINES, len(inked) - 1)]:
        numbers = numbers_in(line)
        if separator:
            unlike = len(numbers) != matrix.usual_count(inked, separator)
        else:
            unlike = len(numbers) > 1 or len(line.text.strip()) != len(typical[0].text.strip())
        # Only 0s and 1s, or a long number, is a row with something missing.
        if not (numbers and unlike and (heading or 1 < max(numbers) <= 2 * MAX_SIDE)):
            break
        heading.append(line)
    return heading, lines[lines.index(heading[-1]) + 1 :] if heading else lines
