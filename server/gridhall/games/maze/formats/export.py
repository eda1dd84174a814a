"""A maze as a file that reads back the same, or with a note of what it leaves out."""

from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from gridhall.games.maze.formats.sketch import Note
from gridhall.games.maze.grid import MAX_COST, OPEN, TILES, Grid

EXPORT_PALETTE = bytes.fromhex("000000 ffffff 00ff00 ff0000")
_NO_COSTS = Note("This format has no costs, so costly tiles are saved as plain ones.")


def _text(grid: Grid) -> tuple[bytes, list[Note]]:
    table = bytes.maketrans(TILES, b"#.23456789")
    rows = [bytearray(row.translate(table)) for row in grid.rows]
    for x, y in grid.ends:
        rows[y][x] = ord("S" if (x, y) == grid.start else "G")
    hidden = any(grid.tile(end) > OPEN for end in grid.ends)
    notes = [Note("The costs under the start and the goals are left out.")] if hidden else []
    return b"\n".join([*rows, b""]), notes


def _map(grid: Grid) -> tuple[bytes, list[Note]]:
    table = bytes.maketrans(TILES, b"@" + b"." * MAX_COST)
    heading = f"type octile\nheight {grid.height}\nwidth {grid.width}\nmap".encode()
    notes = [Note("A .map file has no start or goal, so they are left out."), *_lost_costs(grid)]
    return b"\n".join([heading, *(row.translate(table) for row in grid.rows), b""]), notes


def _png(grid: Grid) -> tuple[bytes, list[Note]]:
    black, white, green, red = range(4)
    table = bytes.maketrans(TILES, bytes([black] + [white] * MAX_COST))
    image = Image.frombytes("P", (grid.width, grid.height), b"".join(grid.rows).translate(table))
    image.putpalette(EXPORT_PALETTE)
    for end in grid.ends:
        image.putpixel(end, green if end == grid.start else red)
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue(), _lost_costs(grid)


def _lost_costs(grid: Grid) -> list[Note]:
    return [_NO_COSTS] if any(row.translate(None, TILES[: OPEN + 1]) for row in grid.rows) else []


class Exporter(NamedTuple):
    write: Callable[[Grid], tuple[bytes, list[Note]]]
    extension: str
    media_type: str


EXPORTERS = {
    "text": Exporter(_text, "txt", "text/plain"),
    "map": Exporter(_map, "map", "text/plain"),
    "png": Exporter(_png, "png", "image/png"),
}
