"""A search drawn as it ended, or as it went."""

import io

from PIL import Image, ImageColor, ImageDraw

from gridhall.games.maze.grid import MAX_COST, Grid
from gridhall.games.maze.solvers.trace import Trace

STILL_PIXELS = 1024
"""Tiles are enlarged until the picture is about this large."""
GIF_PIXELS = 600
MOST_FRAMES = 100
PIXELS_IN_ALL = 40_000_000
"""Every frame is held until the file is written, so large mazes get fewer."""
FRAME_MS, LAST_FRAME_MS = 100, 2000
MIN_RULED_TILE = 10

# A tile's own value is its place in the palette, and these follow the costs.
VISITED = MAX_COST
PATH, START, GOAL, FRONTIER, JUMP, RULE = range(2 * MAX_COST + 1, 2 * MAX_COST + 7)
COLOURS = [
    "#22262b",
    *(f"hsl(35, 45%, {100 - 6 * extra}%)" for extra in range(MAX_COST)),
    *(f"hsl(205, 60%, {86 - 5 * extra}%)" for extra in range(MAX_COST)),
    *("#f59f00", "#1c62d6", "#d6281c", "#cdb4f5", "#7a45c9", "#b9bec4"),
]


def still(grid: Grid, trace: Trace) -> Image.Image:
    tiles = bytearray().join(grid.rows)
    for tile in trace.visited:
        tiles[tile] += VISITED
    for tile in trace.path:
        tiles[tile] = PATH
    return _picture(grid, tiles, max(1, STILL_PIXELS // max(grid.width, grid.height)))


def animated_gif(grid: Grid, trace: Trace) -> bytes:
    """A step a frame, or several. With labels it shows the frontier and the jumps too."""
    zoom, total = max(1, GIF_PIXELS // max(grid.width, grid.height)), len(trace.visited)
    count = min(total, MOST_FRAMES, PIXELS_IN_ALL // (grid.width * grid.height * zoom**2))
    ground, labels = b"".join(grid.rows), trace.labels
    tiles, frames, shown = bytearray(ground), [], 0
    for number in range(1, count + 1):
        first, shown = shown, number * total // count
        for tile in labels.tiles[labels.during(first, shown)] if labels else ():
            tiles[tile] = FRONTIER
        for tile in trace.visited[first:shown]:
            tiles[tile] = ground[tile] + VISITED
        frames.append(_frame(grid, tiles, zoom, trace, shown))
    for tile in trace.path:
        tiles[tile] = PATH
    frames.append(_frame(grid, tiles, zoom, trace, total))
    file, times = io.BytesIO(), [FRAME_MS] * count + [LAST_FRAME_MS]
    frames[0].save(file, "GIF", append_images=frames[1:], duration=times, loop=0, optimize=False)
    return file.getvalue()


def _frame(grid: Grid, tiles: bytearray, zoom: int, trace: Trace, shown: int) -> Image.Image:
    image, labels = _picture(grid, tiles, zoom), trace.labels
    if zoom < MIN_RULED_TILE:
        return image
    pen = ImageDraw.Draw(image)
    for x in range(zoom, image.width, zoom):
        pen.line([(x, 0), (x, image.height)], RULE)
    for y in range(zoom, image.height, zoom):
        pen.line([(0, y), (image.width, y)], RULE)
    if labels and labels.parents:
        made = labels.during(0, shown)
        for jump in zip(labels.parents[made], labels.tiles[made], strict=True):
            ends = [((x + 0.5) * zoom, (y + 0.5) * zoom) for x, y in map(grid.point, jump)]
            pen.line(ends, JUMP, width=max(2, zoom // 12))
    return image


def _picture(grid: Grid, tiles: bytearray, zoom: int) -> Image.Image:
    image = Image.frombytes("P", (grid.width, grid.height), tiles)
    image.putpalette([level for colour in COLOURS for level in ImageColor.getrgb(colour)])
    for end in grid.ends:
        image.putpixel(end, START if end == grid.start else GOAL)
    return image.resize((grid.width * zoom, grid.height * zoom))
