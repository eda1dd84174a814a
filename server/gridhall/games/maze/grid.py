"""A maze at one moment: its tiles and its ends."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

WALL = 0
OPEN = 1
MAX_COST = 9
MAX_SIDE = 2048
MAX_GOALS = 1024
PREVIEW_SIDE = 48

TILES = bytes(range(MAX_COST + 1))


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

    @property
    def walled_ends(self) -> tuple[Point, ...]:
        return tuple(end for end in self.ends if self.tile(end) == WALL)

    def tile(self, at: Point) -> int:
        return self.rows[at[1]][at[0]]

    def point(self, index: int) -> Point:
        """The point whose number is `y * width + x`."""
        y, x = divmod(index, self.width)
        return x, y

    def holds(self, at: Point) -> bool:
        return 0 <= at[0] < self.width and 0 <= at[1] < self.height

    def check_ends(self) -> None:
        self.check_inside(self.ends)
        if len(set(self.ends)) < len(self.ends):
            raise Refusal("occupied", "The start and each goal need a tile of their own.")

    def check_ends_open(self) -> None:
        for x, y in self.walled_ends:
            raise Refusal(
                "occupied", "Tile {x},{y} is a wall, so no path starts or ends there.", x=x, y=y
            )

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

    def cleared(self) -> Self:
        return replace(self, rows=(bytes([OPEN]) * self.width,) * self.height)

    def resized(self, width: int, height: int) -> Self:
        """The top left stays. Ends that fall outside move to the nearest tile, and open it."""
        check_size(width, height)
        padded = (*self.rows, *[b""] * height)[:height]
        rows = tuple(row[:width].ljust(width, bytes([OPEN])) for row in padded)
        moved = ((min(x, width - 1), min(y, height - 1)) for x, y in self.ends)
        start, *goals = dict.fromkeys(moved)
        if not goals:
            goals = [(0, 0) if start != (0, 0) else (width - 1, height - 1)]
        grid = replace(self, rows=rows, start=start, goals=tuple(goals))
        return grid.painted(grid.walled_ends, OPEN)

    def preview(self) -> "PackedGrid":
        """A likeness made of every nth tile, with no side longer than `PREVIEW_SIDE`."""
        least = -(-max(self.width, self.height) // PREVIEW_SIDE)
        walls = _share_of_walls(self.rows)
        samples = {n: tuple(row[::n] for row in self.rows[::n]) for n in range(least, least + 3)}
        # A step in time with the maze's own pattern would meet only its walls, or none of them.
        nth = min(samples, key=lambda n: abs(_share_of_walls(samples[n]) - walls) // 0.15)
        start, *goals = dict.fromkeys((x // nth, y // nth) for x, y in self.ends)
        return replace(self, rows=samples[nth], start=start, goals=tuple(goals)).pack()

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
    goals: Annotated[tuple[Point, ...], Meta(max_length=MAX_GOALS)]

    def unpack(self) -> Grid:
        return self._grid(zlib.decompress(self.tiles, bufsize=self.width * self.height))

    def check(self) -> None:
        """Judge one that a client has sent."""
        check_size(self.width, self.height)
        if min(self.width, self.height) < 1 or not self.goals:
            raise Refusal("bad_request", "A board needs a width, a height and a goal.")
        grid = self._grid(self._inflate_warily())
        if any(row.translate(None, TILES) for row in grid.rows):
            raise Refusal("bad_request", "A tile is a number from 0 to {most}.", most=MAX_COST)
        grid.check_ends()
        grid.check_ends_open()

    def _inflate_warily(self) -> bytes:
        """Never inflates more than the size calls for, nor accepts a stream padded out."""
        count, inflater = self.width * self.height, zlib.decompressobj()
        with suppress(zlib.error):
            if len(self.tiles) <= count + count // 8 + 64:
                tiles = inflater.decompress(self.tiles, count + 1)
                if len(tiles) == count and inflater.eof and not inflater.unused_data:
                    return tiles
        raise Refusal(
            "bad_request",
            "The tiles are not {width}×{height} bytes compressed with zlib.",
            width=self.width,
            height=self.height,
        )

    def _grid(self, tiles: bytes) -> Grid:
        rows = tuple(tiles[at : at + self.width] for at in range(0, len(tiles), self.width))
        return Grid(rows, self.start, self.goals)


def _share_of_walls(rows: tuple[bytes, ...]) -> float:
    return sum(row.count(WALL) for row in rows) / (len(rows) * len(rows[0]))


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side, and this one is {width}×{height}.",
            limit=MAX_SIDE,
            width=width,
            height=height,
        )
