"""Mazes written as text: `#` is a wall, `.` is open, `S` the start and `G` a goal."""

import re
from collections.abc import Mapping, Sequence

from gridhall.kind import Point
from gridhall.maze.grid import MAX_GOALS, OPEN, WALL, Grid, check_size
from gridhall.refusal import Refusal

_TILES = bytes.maketrans(b"#.SG", bytes([WALL, OPEN, OPEN, OPEN]))
_NOT_A_TILE = re.compile(r"[^#.SG]")


def read_text(text: str, start: Point | None = None, goal: Point | None = None) -> Grid:
    """Read a file's text. Ends that are given replace the ones that it marks."""
    lines = enumerate(map(str.strip, text.splitlines()), 1)
    return _read({number: line for number, line in lines if line}, start, goal)


def read_rows(rows: Sequence[str]) -> Grid:
    return _read(dict(enumerate(rows, 1)), None, None)


def _read(lines: Mapping[int, str], start: Point | None, goal: Point | None) -> Grid:
    rows = list(lines.values())
    if not any(rows):
        raise Refusal("bad_request", "The maze is empty. Write it as rows of #, ., S and G.")
    check_size(max(map(len, rows)), len(rows))
    for number, line in lines.items():
        _check_line(number, line, len(rows[0]))

    flat = "".join(rows)
    if start is None and flat.count("S") != 1:
        raise Refusal(
            "bad_request",
            "A maze needs one start, marked S, and this one has {count}.",
            count=flat.count("S"),
        )
    if goal is None:
        if "G" not in flat:
            raise Refusal("bad_request", "A maze needs a goal, marked G, and this one has none.")
        if flat.count("G") > MAX_GOALS:
            raise Refusal("too_large", "A maze has at most {limit} goals.", limit=MAX_GOALS)

    grid = Grid(
        rows=tuple(row.encode().translate(_TILES) for row in rows),
        start=start or _find("S", rows)[0],
        goals=(goal,) if goal else _find("G", rows),
    )
    grid.check_inside(grid.ends)
    for x, y in grid.ends:
        if grid.tile((x, y)) == WALL:
            raise Refusal(
                "occupied", "Tile {x},{y} is a wall, so no path starts or ends there.", x=x, y=y
            )
    return grid


def _check_line(number: int, line: str, width: int) -> None:
    if stray := _NOT_A_TILE.search(line):
        raise Refusal(
            "bad_request",
            "Line {line} has {character} as tile {column}. A tile is one of #, ., S and G.",
            line=number,
            column=stray.start() + 1,
            character=repr(stray[0]),
        )
    if len(line) != width:
        raise Refusal(
            "bad_request",
            "Line {line} has {count} tiles, but the first row has {width}.",
            line=number,
            count=len(line),
            width=width,
        )


def _find(mark: str, rows: Sequence[str]) -> tuple[Point, ...]:
    return tuple((hit.start(), y) for y, row in enumerate(rows) for hit in re.finditer(mark, row))
