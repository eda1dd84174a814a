"""A maze at one moment: its tiles and its ends."""

import zlib
from collections.abc import Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from gridhall.kind import Point
from gridhall.refusal import Refusal

WALL = 0
OPEN = 1
MAX_COST = 9
MAX_SIDE = 2048
MAX_GOALS = 1024


class Grid(Struct, frozen=True):
    """A tile is a wall (0), or the cost of entering it.

    Versions of a grid share the rows that they have in common, so an edit costs the rows that
    it touches, and whoever holds an older version can go on reading it.
    """

    rows: tuple[bytes, ...]
    start: Point
    goals: tuple[Point, ...]

    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        check_size(width, height)
        return cls((bytes([OPEN]) * width,) * height, (0, 0), ((width - 1, height - 1),))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def ends(self) -> tuple[Point, ...]:
        return (self.start, *self.goals)

    def tile(self, at: Point) -> int:
        return self.rows[at[1]][at[0]]

    def point(self, index: int) -> Point:
        """The point whose number is `y * width + x`."""
        y, x = divmod(index, self.width)
        return x, y

    def check_inside(self, points: Iterable[Point]) -> None:
        width, height = self.width, self.height
        for x, y in points:
            if not (0 <= x < width and 0 <= y < height):
                raise Refusal(
                    "off_board",
                    "Tile {x},{y} is outside this {width}×{height} maze.",
                    x=x,
                    y=y,
                    width=width,
                    height=height,
                )

    def painted(self, cells: Iterable[Point], tile: int) -> Self:
        touched: dict[int, bytearray] = {}
        for x, y in cells:
            if y not in touched:
                touched[y] = bytearray(self.rows[y])
            touched[y][x] = tile
        rows = list(self.rows)
        for y, row in touched.items():
            rows[y] = bytes(row)
        return replace(self, rows=tuple(rows))

    def shrunk(self, side: int) -> Self:
        """A likeness made of every nth tile, with no side longer than `side`."""
        nth = -(-max(self.width, self.height) // side)
        start, *goals = dict.fromkeys((x // nth, y // nth) for x, y in self.ends)
        rows = tuple(row[::nth] for row in self.rows[::nth])
        return replace(self, rows=rows, start=start, goals=tuple(goals))

    def pack(self) -> "PackedGrid":
        # Higher levels take many times longer on a large maze, and gain little.
        tiles = zlib.compress(b"".join(self.rows), level=1)
        return PackedGrid(self.width, self.height, tiles, self.start, self.goals)


class PackedGrid(Struct, frozen=True):
    """A grid as it is stored and sent."""

    width: int
    height: int
    tiles: bytes
    start: Point
    goals: tuple[Point, ...]

    def unpack(self) -> Grid:
        tiles = zlib.decompress(self.tiles)
        rows = tuple(tiles[at : at + self.width] for at in range(0, len(tiles), self.width))
        return Grid(rows, self.start, self.goals)


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side, and this one is {width}×{height}.",
            limit=MAX_SIDE,
            width=width,
            height=height,
        )
