"""Values with separators between them, turned into lines of one character a tile."""

import csv
import re
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from gridhall.games.maze.formats.lines import Line, is_blank, not_a_tile
from gridhall.games.maze.formats.sketch import Doubts
from gridhall.games.maze.grid import MAX_SIDE
from gridhall.wire.refusal import Refusal

SAMPLED_LINES = 50
MIN_NUMBERED = 5
"""Fewer headings than this, such as 0 1 2 3, could be tiles."""

_NAMES = {"200": "S", "201": "G", "true": "1", "false": "0", "": " "}
_WHOLE = re.compile(r"\+?0*(\d+)(?:[.,]0*)?(?:[eE]\+0+)?")


class Row(NamedTuple):
    number: int
    values: list[str]


def separator_of(lines: Sequence[Line]) -> str | None:
    """What stands between the values of most lines, if anything does."""
    texts = [line.text.strip(" \t") for line in lines[:SAMPLED_LINES] if line.text.strip()]
    for separator in ";\t,":
        if sum(separator in text.rstrip(separator) for text in texts) > len(texts) / 2:
            return separator
    words = [text.split(maxsplit=SAMPLED_LINES)[:SAMPLED_LINES] for text in texts]
    apart = [row for row in words if len(row) > 1 and all(len(symbol(each)) == 1 for each in row)]
    # Without a symbol for open tiles, the spaces are the open tiles.
    floors = {symbol(each) for row in apart for each in row} & set("01.")
    return " " if floors and len(apart) > len(texts) / 2 else None


def split(line: Line, separator: str) -> Row:
    if separator == " ":
        return Row(line.number, line.text.split())
    try:
        values = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        raise Refusal(
            "bad_request", "Line {line} has a value that is too long.", line=line.number
        ) from None
    return Row(line.number, values)


def joined(lines: Sequence[Line], separator: str, doubts: Doubts) -> list[Line]:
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


def usual_count(lines: Sequence[Line], separator: str) -> int:
    """How many values most lines have."""
    rows = (split(line, separator) for line in lines[:SAMPLED_LINES] if not is_blank(line))
    return mode(reversed([sum(map(bool, row.values)) for row in rows]))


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


def symbol(value: str) -> str:
    value = value.strip().strip("'\"").strip()
    if whole := _WHOLE.fullmatch(value[:32]):
        value = whole[1]
    return _NAMES.get(value.lower(), value)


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
