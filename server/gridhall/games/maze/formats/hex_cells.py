"""A-Maze-ing's files: a hex digit for each cell's walls, then the entry, the exit and a route."""

import re
from collections.abc import Sequence
from itertools import islice

from gridhall.games.maze.formats.lines import (
    Line,
    is_blank,
    no_bottom_wall,
    not_a_tile,
    too_many_rows,
)
from gridhall.games.maze.formats.margins import equally_wide
from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.grid import MAX_SIDE, OPEN, WALL, check_size
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

_DIGITS = "0123456789ABCDEF"
NORTH, EAST, SOUTH, WEST = (
    bytes.maketrans(_DIGITS.encode(), bytes(WALL if cell & bit else OPEN for cell in range(16)))
    for bit in (1, 2, 4, 8)
)
_STRAY = re.compile(f"[^{_DIGITS}]")
_POINT = re.compile(r"\D{0,20}?(-?\d{1,6})(?:\s*+[,;]\s*+|\s++)(-?\d{1,6})\D*+")
_ROUTE = re.compile(r"(?:\w++:)?([NESW\s,]++)(?:#.*+)?")


def read_hex_cells(source: Source) -> Sketch | None:
    top = next((line for line in map(_bare, source.sample) if _is_row(line.text)), None)
    if top is None:
        return None
    inked = (line for line in source.lines[top.number - 1 :] if not is_blank(line))
    lines = list(map(_bare, islice(inked, MAX_SIDE)))
    count = next((at for at, line in enumerate(lines) if _POINT.fullmatch(line.text)), len(lines))
    if not _is_walled(
        [_STRAY.sub("0", text).encode() for _, text in lines[:count] if _is_row(text)]
    ):
        return None
    if count >= MAX_SIDE // 2:
        raise too_many_rows()
    if top.number != source.sample[0].number:
        source.doubts.note(
            "Words around the maze were left out, from line {line}.", line=source.sample[0].number
        )
    for number, text in lines[:count]:
        if stray := _STRAY.search(text):
            raise not_a_tile(number, stray.start(), stray[0])
    rows = equally_wide(lines[:count])
    columns = len(rows[0].text)
    check_size(2 * columns + 1, 2 * count + 1)
    tiles = _tiles(rows, source.doubts)
    if tiles[-1].count(OPEN) > min(2, columns - 1) and not lines[count:]:
        raise no_bottom_wall(rows[-1])
    ends = _ends(lines[count:], columns, count, source.doubts)
    return Sketch("hex", tiles, ends[:1], ends[1:])


def _bare(line: Line) -> Line:
    return Line(line.number, line.text.strip(' \t,;"').upper() or "?")


def _is_walled(rows: Sequence[bytes]) -> bool:
    """Digits with A and B for ends are hex too, but do not describe an outer wall."""
    if not rows or all(row.isdigit() for row in rows):
        return False
    left, right = bytes(row[0] for row in rows), bytes(row[-1] for row in rows)
    sides = rows[0].translate(NORTH), left.translate(WEST), right.translate(EAST)
    return all(side.count(WALL) >= len(side) / 2 for side in sides)


def _is_row(text: str) -> bool:
    """One with a slip in it must be reported, and not dropped as a title."""
    return len(_STRAY.findall(text[:200])) <= (len(text) > 3) and not _POINT.fullmatch(text)


def _tiles(rows: Sequence[Line], doubts: Doubts) -> list[bytes]:
    disputed: list[int] = []

    def agreed(one: bytes, other: bytes, line: int) -> bytes:
        if one == other:
            return one
        disputed.append(line)
        return bytes(map(min, one, other))

    def row(even: bytes, odd: bytes) -> bytes:
        tiles = bytearray(len(even) + len(odd))
        tiles[::2], tiles[1::2] = even, odd
        return bytes(tiles)

    columns = len(rows[0].text)
    posts, floor = bytes([WALL]) * (columns + 1), bytes([OPEN]) * columns
    above, tiles = rows[0].text.encode().translate(NORTH), []
    for number, text in rows:
        north, east, south, west = map(text.encode().translate, (NORTH, EAST, SOUTH, WEST))
        tiles.append(row(posts, agreed(above, north, number)))
        tiles.append(row(agreed(west[:1] + east, west + east[-1:], number), floor))
        above = south
    if disputed:
        doubts.note(
            "Cells disagree about a wall between them, from line {line}. Such walls were kept.",
            line=disputed[0],
        )
    return [*tiles, row(posts, above)]


def _ends(lines: Sequence[Line], columns: int, rows: int, doubts: Doubts) -> list[Point]:
    if not lines:
        return []
    points = [(int(at[1]), int(at[2])) for _, text in lines[:2] if (at := _POINT.fullmatch(text))]
    if len(points) < 2:
        raise Refusal(
            "bad_request", "The entry on line {line} has no exit after it.", line=lines[0].number
        )
    if lines[2:] and (route := _ROUTE.fullmatch(lines[2].text)):
        way = tuple(route[1].count(to) - route[1].count(back) for to, back in ("EW", "SN"))
        apart = (points[1][0] - points[0][0], points[1][1] - points[0][1])
        if way != apart and way == apart[::-1]:
            points = [(x, y) for y, x in points]
            doubts.note("The file's route shows that its ends give the row before the column.")
        elif way != apart:
            doubts.note("The route on line {line} does not join the ends.", line=lines[2].number)
    for line, (x, y) in zip(lines, points, strict=False):
        if not (0 <= x < columns and 0 <= y < rows):
            raise Refusal(
                "bad_request",
                "Line {line} names a cell outside the {columns}×{rows} cells above it.",
                line=line.number,
                columns=columns,
                rows=rows,
            )
    return [(2 * x + 1, 2 * y + 1) for x, y in points]
