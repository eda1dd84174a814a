"""Pictures of mazes, judged by brightness."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageOps

from gridhall.games.maze.formats import shades
from gridhall.games.maze.formats.blocks import Blocks
from gridhall.games.maze.formats.export import EXPORT_PALETTE
from gridhall.games.maze.formats.framed import blocks_inside_frame
from gridhall.games.maze.formats.grid_lines import blocks_between_lines
from gridhall.games.maze.formats.pixels import check_fits, decoded
from gridhall.games.maze.formats.sketch import Note, Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.grid import MAX_GOALS, OPEN, WALL
from gridhall.rooms.kind import Point

WALL_SHARE = 1 / 3
"""Of the pixels in a tile. Under a half, because a lost wall does more harm than a thick one."""


def read_image(source: Source) -> Sketch | None:
    scale = source.scale or 1
    if (image := decoded(source.data, scale)) is None:
        return None
    tints = shades.tints(image)
    light = shades.light(image, _ends(tints))
    blocks = None
    if scale == 1:
        blocks = blocks_between_lines(image, light, tints) or blocks_inside_frame(
            image, light, tints
        )
    readings = ["dark-wall", "light-wall", "squeezed", *(["blocks"] if blocks else [])]
    by_blocks = blocks and _is_meant(blocks, tints[0], source)
    reading = source.doubts.choose("blocks" if by_blocks else "dark-wall", *readings)
    if blocks and reading == "blocks":
        return _read_blocks(blocks, source)

    check_fits(*image.size, scale)
    del image
    floor = ImageOps.invert(light) if reading == "light-wall" else light
    floor = ImageChops.lighter(floor, _ends(tints))
    green, red = (
        list(dict.fromkeys((x // scale, y // scale) for x, y in shades.points(tint)))
        for tint in tints
    )
    sketch = _sketch(shades.at_least(floor.reduce(scale), 255 * (1 - WALL_SHARE) + 1), green, red)
    if blocks and blocks.needed and reading == "dark-wall":
        source.doubts.note("Each pixel is a tile, and so are those of any margin or grid line.")
    return _squeezed(sketch) if reading == "squeezed" else sketch


def _ends(tints: Sequence[Image.Image]) -> Image.Image:
    return shades.at_least(ImageChops.lighter(*tints), 1)


def _is_meant(blocks: Blocks, green: Image.Image, source: Source) -> bool:
    """A scale counts pixels, and so do ends that cannot be counting blocks."""
    if not blocks.needed or source.scale:
        return False
    if green.width * green.height - green.histogram()[0] == 1 and EXPORT_PALETTE in source.data:
        return False  # Our own export, whose open ground is no margin.
    width, height = blocks.floor.size
    return all(blocks.sizes != (1, 1) and x < width and y < height for x, y in source.ends)


def _read_blocks(blocks: Blocks, source: Source) -> Sketch:
    sizes = blocks.sizes
    if sizes == (1, 1):
        source.doubts.note("The margin was cut, and each pixel inside it is a tile.")
    elif sizes[0] == sizes[1]:
        source.doubts.note("A block is {size} pixels wide.", size=sizes[0])
    else:
        source.doubts.note(
            "Walls are {wall} pixels thick and cells {cell} wide. Each is one tile.",
            wall=sizes[0],
            cell=sizes[1],
        )
    green, red = shades.points(blocks.green), shades.points(blocks.red)
    if blocks.dark_lines and len(red) == 1:  # As CS50's course draws them.
        return replace(
            _sketch(blocks.floor, red, green),
            start_note=Note("Red was taken for the start."),
            goal_note=Note("Green was taken for the goal.") if green else None,
        )
    return _sketch(blocks.floor, green, red)


def _sketch(floor: Image.Image, starts: list[Point], goals: list[Point]) -> Sketch:
    if not starts and len(goals) > 1:
        goals = []  # A red line with no green is a solution that someone drew in.
    starts, goals = starts[:1], goals[:1] if len(goals) > MAX_GOALS else goals
    tiles = floor.point(lambda level: OPEN if level else WALL)
    for end in (*starts, *goals):
        tiles.putpixel(end, OPEN)
    return Sketch(
        "image",
        shades.rows_of(tiles),
        starts,
        goals,
        start_note=Note("Green was taken for the start.") if starts else None,
        goal_note=Note("Red was taken for the goal.") if goals else None,
    )


def _squeezed(sketch: Sketch) -> Sketch:
    rows = sketch.rows
    tiles = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(rows))
    xs, ys = _changes(shades.columns_of(tiles)), _changes(rows)
    squeezed = [bytes(rows[y][x] for x in xs) for y in ys]

    def moved(points: Sequence[Point]) -> list[Point]:
        places = ((bisect_right(xs, x) - 1, bisect_right(ys, y) - 1) for x, y in points)
        return [(x, y) for x, y in dict.fromkeys(places) if min(x, y) >= 0 and squeezed[y][x]]

    return replace(sketch, rows=squeezed, starts=moved(sketch.starts), goals=moved(sketch.goals))


def _changes(lines: Sequence[bytes]) -> list[int]:
    """The lines that differ from the one before, from the first with a wall to the last."""
    walled = [at for at, line in enumerate(lines) if WALL in line] or [0]
    first, last = walled[0], walled[-1]
    return [at for at in range(first, last + 1) if at == first or lines[at] != lines[at - 1]]
