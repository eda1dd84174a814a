"""Pictures of mazes, judged by brightness."""

import re
import warnings
from bisect import bisect_right
from collections.abc import Sequence
from io import BytesIO
from itertools import islice

from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.grid import MAX_GOALS, MAX_SIDE, OPEN, WALL
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

FORMATS = ("PNG", "GIF", "BMP", "JPEG", "WEBP", "PPM")
MAX_SCALED_SIDE = 4096
"""An image is unpacked whole before it is scaled down."""
MIN_CONTRAST = 32
MIN_TINT = 96
"""How far green or red must stand above the other two channels to mark an end."""
MAX_LONE_TINT = 0.1
"""With only one of the two colours, more of it than this is the walls' or the floor's own."""
WALL_SHARE = 1 / 3
"""Of the pixels in a tile. Under a half, because a lost wall does more harm than a thick one."""


def read_image(data: bytes, scale: int, doubts: Doubts) -> Sketch | None:
    """None if the bytes are no image."""
    if (image := _decoded(data, scale)) is None:
        return None
    reading = doubts.choose("dark-wall", "light-wall", "squeezed")
    green, red = _tints(image)
    ends = ImageChops.lighter(green, red)
    light = _light(image.convert("L"), ends)
    floor = ImageChops.lighter(ImageOps.invert(light) if reading == "light-wall" else light, ends)
    starts, goals = _points(green, scale)[:1], _points(red, scale)
    if not starts and len(goals) > 1:
        goals = []  # A red line with no green is a solution that someone drew in.
    goals = goals[:1] if len(goals) > MAX_GOALS else goals

    tiles = floor.reduce(scale).point(lambda v: OPEN if v > 255 * (1 - WALL_SHARE) else WALL)
    for end in (*starts, *goals):
        tiles.putpixel(end, OPEN)
    if reading == "squeezed":
        return _squeezed(tiles, starts, goals)
    return Sketch("image", _rows(tiles), starts, goals)


def _decoded(data: bytes, scale: int) -> Image.Image | None:
    try:
        with warnings.catch_warnings(action="ignore"):  # Our own limit is lower than Pillow's.
            image = Image.open(BytesIO(data), formats=FORMATS)
        _check_size(*image.size, scale)
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):
            upright = upright.point(lambda value: value / 256)
        paper = Image.new("RGBA", upright.size, "white")
        return Image.alpha_composite(paper, upright.convert("RGBA")).convert("RGB")
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError:
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side, and this image is far larger.",
            limit=MAX_SIDE,
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal("bad_request", "The image is damaged or cut short.") from None


def _check_size(width: int, height: int, scale: int) -> None:
    side, sizes = max(width, height), {"width": width, "height": height, "limit": MAX_SIDE}
    if side > MAX_SCALED_SIDE:
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side. This image is {width}×{height}, "
            "and only one of up to {most} pixels a side can be scaled down.",
            most=MAX_SCALED_SIDE,
            **sizes,
        )
    if side > MAX_SIDE * scale:
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side, and this image is {width}×{height}. "
            "A scale of {scale} would make it fit.",
            scale=-(-side // MAX_SIDE),
            **sizes,
        )


def _tints(image: Image.Image) -> tuple[Image.Image, Image.Image]:
    """Masks of the pixels that are clearly green, and clearly red."""
    r, g, b = image.split()
    green, red = (
        ImageChops.subtract(channel, ImageChops.lighter(*others)).point(
            lambda lead: 255 * (lead >= MIN_TINT)
        )
        for channel, *others in ((g, r, b), (r, g, b))
    )
    counts = [mask.histogram()[255] for mask in (green, red)]
    if not all(counts) and sum(counts) > MAX_LONE_TINT * image.width * image.height:
        return Image.new("L", image.size), Image.new("L", image.size)
    return green, red


def _light(grey: Image.Image, ends: Image.Image) -> Image.Image:
    """A mask of what is nearer to the lightest pixel than to the darkest."""
    levels = [level for level, count in enumerate(grey.histogram(ImageOps.invert(ends))) if count]
    contrasting = levels and levels[-1] - levels[0] >= MIN_CONTRAST
    middle = (levels[0] + levels[-1]) / 2 if contrasting else 127
    return grey.point(lambda level: 255 * (level > middle))


def _points(mask: Image.Image, scale: int) -> list[Point]:
    hits = islice(re.finditer(b"\xff", mask.tobytes()), MAX_GOALS + 1)
    pixels = (divmod(hit.start(), mask.width) for hit in hits)
    return list(dict.fromkeys((x // scale, y // scale) for y, x in pixels))


def _rows(tiles: Image.Image) -> list[bytes]:
    flat = tiles.tobytes()
    return [flat[at : at + tiles.width] for at in range(0, len(flat), tiles.width)]


def _squeezed(tiles: Image.Image, starts: Sequence[Point], goals: Sequence[Point]) -> Sketch:
    rows = _rows(tiles)
    xs, ys = _changes(_rows(tiles.transpose(Image.Transpose.TRANSPOSE))), _changes(rows)
    squeezed = [bytes(rows[y][x] for x in xs) for y in ys]

    def moved(points: Sequence[Point]) -> list[Point]:
        places = ((bisect_right(xs, x) - 1, bisect_right(ys, y) - 1) for x, y in points)
        return [(x, y) for x, y in dict.fromkeys(places) if min(x, y) >= 0 and squeezed[y][x]]

    return Sketch("image", squeezed, moved(starts), moved(goals))


def _changes(lines: Sequence[bytes]) -> list[int]:
    """The lines that differ from the one before, from the first with a wall to the last."""
    walled = [at for at, line in enumerate(lines) if WALL in line] or [0]
    first, last = walled[0], walled[-1]
    return [at for at in range(first, last + 1) if at == first or lines[at] != lines[at - 1]]
