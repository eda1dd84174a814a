"""A search drawn to a PNG file."""

from pathlib import Path

import click
from PIL import Image, ImageColor

from gridhall.games.maze.grid import MAX_COST, Grid
from gridhall.games.maze.solvers.trace import Trace

SIDE_PIXELS = 1024
"""Tiles are enlarged until the picture is about this large."""

# A tile's own value is its place in the palette, and these follow the costs.
VISITED, PATH, START, GOAL = MAX_COST, 2 * MAX_COST + 1, 2 * MAX_COST + 2, 2 * MAX_COST + 3
COLOURS = [
    "#22262b",
    *(f"hsl(35, 45%, {100 - 6 * extra}%)" for extra in range(MAX_COST)),
    *(f"hsl(205, 60%, {86 - 5 * extra}%)" for extra in range(MAX_COST)),
    "#f59f00",
    "#1c62d6",
    "#d6281c",
]


def save(grid: Grid, trace: Trace, path: Path) -> None:
    tiles = bytearray().join(grid.rows)
    for tile in trace.visited:
        tiles[tile] += VISITED
    for tile in trace.path:
        tiles[tile] = PATH
    image = Image.frombytes("P", (grid.width, grid.height), tiles)
    image.putpalette([level for colour in COLOURS for level in ImageColor.getrgb(colour)])
    for end in grid.ends:
        image.putpixel(end, START if end == grid.start else GOAL)
    zoom = max(1, SIDE_PIXELS // max(image.size))
    try:
        image.resize((grid.width * zoom, grid.height * zoom)).save(path, "PNG")
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None
