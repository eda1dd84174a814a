"""What stands between the values of a line, and what each value means."""

import csv
import re
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from gridhall.games.maze.formats.lines import Line, is_blank, numbers_in
from gridhall.wire.refusal import Refusal

SAMPLED_LINES = 50

_NAMES = {"200": "S", "201": "G", "true": "1", "false": "0", "": " "}
_ZEROS = re.compile(r'[0 _*A-Za-z"]*+')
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
    return " " if floors and len(apart) > len(texts) / 2 and not _zeros_are_walls(texts) else None


def _zeros_are_walls(texts: Sequence[str]) -> bool:
    """With no other digit or wall, zeros that touch or stand unevenly apart are a drawing."""
    drawn = [text for text in texts if not max(numbers_in(Line(0, text)), default=0)]
    if not all(map(_ZEROS.fullmatch, drawn)):
        return False
    uneven = len({len(text.split()) for text in drawn}) > 1
    return (
        any("00" in text or (uneven and "  " in text) for text in drawn)
        and len(drawn) > len(texts) / 2
    )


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


def usual_count(lines: Sequence[Line], separator: str) -> int:
    """How many values most lines have."""
    rows = (split(line, separator) for line in lines[:SAMPLED_LINES] if not is_blank(line))
    return mode(reversed([sum(map(bool, row.values)) for row in rows]))


def symbol(value: str) -> str:
    value = value.strip().strip("'\"").strip()
    if whole := _WHOLE.fullmatch(value[:32]):
        value = whole[1]
    return _NAMES.get(value.lower(), value)
