"""A maze pasted from a program: an array of arrays, or of strings, in C, Python or JSON."""

import re
from collections.abc import Sequence

from gridhall.games.maze.formats.lines import Line, too_many_rows
from gridhall.games.maze.grid import MAX_SIDE
from gridhall.wire.refusal import Refusal

_GAP = r"(?:[\s,]|//.*+|\#.*+|/\*[^*]*+\*/)*+"
_ARRAY = r"[\[{(](?P<values>[^\[\]{}()]*+)[\]})]"
_STRING = r"""(?P<quote>["'])(?P<characters>[^"'\n]{2,}+)(?P=quote)(?!\s*+:)"""
_ROW = re.compile(rf"{_GAP}(?:{_ARRAY}|{_STRING})")
_OPENING = re.compile(r"[\[{(]")
_END = re.compile(rf"{_GAP}(?:[\]}});]|\Z)")
MAX_OPENINGS = 20
"""Only a declaration comes before the maze, so it is one of the first brackets."""


def unwrapped(lines: Sequence[Line]) -> list[Line] | None:
    """The array's rows as plain lines, or None if the text holds no such array."""
    text = "\n".join(line.text for line in lines)
    openings = zip(range(MAX_OPENINGS), _OPENING.finditer(text), strict=False)
    for _, opening in openings:
        # Rows may be in a bracket of their own, or be listed without one.
        for at in (opening.end(), opening.start()):
            if rows := _rows_from(text, at):
                return rows
    return None


def _rows_from(text: str, at: int) -> list[Line]:
    rows: list[Line] = []
    number, counted = 1, 0
    while row := _ROW.match(text, at):
        begins = row.start("characters" if row["characters"] else "values")
        number += text.count("\n", counted, begins)
        counted, at = begins, row.end()
        values = row["characters"] or " ".join(row["values"].split())
        if row["characters"] is None and not re.search(r"[ ,]", values) and not rows:
            return []  # The sizes in a declaration, as in maze[5][5].
        rows.append(Line(number, values.replace("'", '"')))
        if len(rows) > MAX_SIDE:
            raise too_many_rows()
    if len(rows) < 2:
        return []
    if not _END.match(text, at):
        raise Refusal("bad_request", "The array breaks off after line {line}.", line=number)
    return rows
