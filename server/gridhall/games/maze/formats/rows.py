"""The `rows` of a new maze: `#` is a wall, `.` is open, `S` the start and `G` a goal."""

import re
from collections.abc import Sequence

from gridhall.games.maze.formats.ends import checked
from gridhall.games.maze.formats.lines import Line, check_width
from gridhall.games.maze.formats.marks import marked
from gridhall.games.maze.grid import OPEN, WALL, Grid, check_size
from gridhall.wire.refusal import Refusal

_TILES = bytes.maketrans(b"#.SG", bytes([WALL, OPEN, OPEN, OPEN]))
_NOT_A_TILE = re.compile(r"[^#.SG]")


def read_rows(rows: Sequence[str]) -> Grid:
    """Programs send these, so unlike a file they have one meaning and nothing is guessed."""
    if not any(rows):
        raise Refusal("bad_request", "The maze is empty. Write it as rows of #, ., S and G.")
    check_size(max(map(len, rows)), len(rows))
    for number, row in enumerate(rows, 1):
        if stray := _NOT_A_TILE.search(row):
            raise Refusal(
                "bad_request",
                "Line {line} has {character} as tile {column}. A tile is one of #, ., S and G.",
                line=number,
                column=stray.start() + 1,
                character=repr(stray[0]),
            )
        check_width(Line(number, row), len(rows[0]))
    tiles = [row.encode().translate(_TILES) for row in rows]
    return checked(tiles, marked(rows, "S"), marked(rows, "G"))
