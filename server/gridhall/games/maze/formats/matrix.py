"""Values with separators between them, as spreadsheets and programs write a table."""

from collections.abc import Sequence

from gridhall.games.maze.formats.lines import Line, is_blank, not_a_tile
from gridhall.games.maze.formats.margins import equally_wide
from gridhall.games.maze.formats.separators import Row, split, symbol
from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.formats.symbols import read_symbols
from gridhall.games.maze.grid import MAX_SIDE
from gridhall.wire.refusal import Refusal

MIN_NUMBERED = 5
"""Fewer headings than this, such as 0 1 2 3, could be tiles."""


def read_matrix(source: Source) -> Sketch | None:
    lines, separator = source.body
    if separator is None:
        return None
    return read_symbols(equally_wide(_joined(lines, separator, source.doubts)), source)


def _joined(lines: Sequence[Line], separator: str, doubts: Doubts) -> list[Line]:
    inked = [at for at, line in enumerate(lines) if not is_blank(line)]
    lines = [line for line in lines[inked[0] : inked[-1] + 1] if line.text.strip(" ")]
    rows = _without_numbering([_stripped(split(line, separator)) for line in lines], doubts)
    symbols = {value: symbol(value) for value in set().union(*(row.values for row in rows))}
    strays = {value for value, each in symbols.items() if len(each) > 1}
    for number, values in rows if strays else ():
        for column, value in enumerate(values):
            if value in strays:
                raise not_a_tile(number, column, value)
    texts = [
        Line(number, "".join(map(symbols.__getitem__, values)).rstrip()) for number, values in rows
    ]
    filled = [line for line in texts if line.text]
    indent = min((len(text) - len(text.lstrip()) for _, text in filled), default=0)
    if indent:
        doubts.note("Empty columns on the left were left out.")
    if " " in symbols.values() and set(symbols.values()).isdisjoint("0."):
        # A sheet in which only walls and ends were filled in.
        width = max(len(text) for _, text in texts)
        return [Line(number, text.ljust(width)[indent:]) for number, text in texts]
    for number, text in filled:
        if " " in text[indent:]:
            raise not_a_tile(number, text.index(" ", indent), "")
    return [Line(number, text[indent:]) for number, text in filled] or texts


def _stripped(row: Row) -> Row:
    while row.values and not row.values[-1].strip():
        row.values.pop()
    if len(row.values) > MAX_SIDE + 1:  # The first may be the row's number.
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side, and line {line} has {count}.",
            limit=MAX_SIDE,
            line=row.number,
            count=len(row.values),
        )
    return row


def _without_numbering(rows: list[Row], doubts: Doubts) -> list[Row]:
    """Drop the row and the column of 0, 1, 2… that pandas and R put around a table."""

    def counts_up(values: Sequence[str]) -> bool:
        numbers = [value.strip().lstrip("V") for value in values]
        return len(numbers) >= MIN_NUMBERED and any(
            numbers == [str(first + at) for at in range(len(numbers))] for first in (0, 1)
        )

    if len(rows) > 1 and counts_up([value for value in rows[0].values if value]):
        doubts.note("Line {line} numbers the columns, and was left out.", line=rows[0].number)
        rows = rows[1:]
    if counts_up([row.values[0] for row in rows if len(row.values) > 1]):
        doubts.note("The first column numbers the rows, and was left out.")
        rows = [Row(number, values[1:]) for number, values in rows]
    return rows
