"""What the formats share that describe cells by their four sides."""

from collections.abc import Sequence
from typing import TypeAlias

from gridhall.games.maze.grid import OPEN, WALL, check_size
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

Cell: TypeAlias = tuple[int, int, int, str]
"""Its line, its two coordinates, and a 0 or 1 for each side."""

SIDES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def micromouse_ends(columns: int, rows: int) -> list[Point]:
    """A mouse runs from the bottom left cell to the middle."""
    xs, ys = ({(side - 1) // 2, side // 2} for side in (columns, rows))
    start = (1, 2 * rows - 1)
    middle = [(2 * x + 1, 2 * y + 1) for y in sorted(ys) for x in sorted(xs)]
    return [start, *(goal for goal in middle if goal != start)]


def not_a_cell(line: int, example: str) -> Refusal:
    return Refusal(
        "bad_request",
        "Line {line} is not a cell and its four sides, such as {example}.",
        line=line,
        example=example,
    )


def size_of(cells: Sequence[Cell]) -> tuple[int, int]:
    return max(cell[1] for cell in cells) + 1, max(cell[2] for cell in cells) + 1


def tiles_of(cells: Sequence[Cell], columns: int, rows: int, order: str, wall: str) -> list[bytes]:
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
