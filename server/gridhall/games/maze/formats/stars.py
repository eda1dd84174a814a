"""The route that a solver drew in stars, which other files use for walls."""

from collections.abc import Sequence

from gridhall.games.maze.formats.marks import WALLS, border
from gridhall.rooms.kind import Point

_OTHER, _STAR, _ROUTE, _WALL = range(4)


def are_the_frame(rows: Sequence[str]) -> bool:
    """A route may run along the edge, but it has its ends to leave room for."""
    edge, corners = border(rows), rows[0][0] + rows[0][-1] + rows[-1][0] + rows[-1][-1]
    return corners.count("*") > 2 and edge.count("*") > len(edge) / 2


def without_route(rows: Sequence[str], starts: Sequence[Point]) -> list[str]:
    """Stars joined to a start become spaces. With no start, a route enters through the border."""
    width, height = len(rows[0]), len(rows)
    span = width + 2
    codes = dict.fromkeys("".join(rows), _OTHER) | dict.fromkeys(WALLS, _WALL) | {"*": _STAR}
    table = str.maketrans(codes)
    padded = (b"\0" + row.translate(table).encode() + b"\0" for row in rows)
    tiles = bytearray(b"".join([bytes(span), *padded, bytes(span)]))

    edge = [(x, y) for x in range(width) for y in (0, height - 1)]
    edge += [(x, y) for x in (0, width - 1) for y in range(height)]
    seeds = [(x, y) for x, y in starts if 0 <= x < width and 0 <= y < height]
    gaps = [(x, y) for x, y in edge if rows[y][x] not in WALLS]
    entered = [(x, y) for x, y in edge if rows[y][x] == "*"]
    seeds = seeds or entered or (gaps if len(gaps) <= 2 else [])
    stack = [(y + 1) * span + x + 1 for x, y in seeds]
    for at in stack:
        tiles[at] = _ROUTE
    while stack:
        at = stack.pop()
        onward = [to for to in (at - 1, at + 1, at - span, at + span) if tiles[to] == _STAR]
        # A route that goes no further straight on may take a diagonal step, past floor.
        onward = onward or [
            at + dx + dy
            for dx in (-1, 1)
            for dy in (-span, span)
            if tiles[at + dx + dy] == _STAR and _OTHER in (tiles[at + dx], tiles[at + dy])
        ]
        for to in onward:
            tiles[to] = _ROUTE
        stack += onward
    return [
        "".join(
            " " if each == "*" and code == _ROUTE else each
            for each, code in zip(row, tiles[y * span + 1 : (y + 1) * span - 1], strict=True)
        )
        for y, row in enumerate(rows, 1)
    ]
