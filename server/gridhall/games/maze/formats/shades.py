"""Which of a picture's pixels are floor, and which mark an end."""

import re
from collections.abc import Iterator
from itertools import islice

from PIL import Image, ImageChops, ImageOps

from gridhall.games.maze.grid import MAX_GOALS
from gridhall.rooms.kind import Point

STRIP_ROWS = 256
MIN_CONTRAST = 32
MIN_TINT = 96
"""How far green or red must stand above the other two channels to mark an end."""
MAX_LONE_TINT = 0.1
"""With only one of the two colours, more of it than this is the walls' or the floor's own."""
MIN_COLOUR = 64
"""How far apart the channels of a pixel are, if it is no shade of grey."""


def at_least(image: Image.Image, level: float) -> Image.Image:
    return image.point(lambda value: 255 * (value >= level))


def count(mask: Image.Image) -> int:
    return mask.histogram()[255]


def tints(image: Image.Image) -> tuple[Image.Image, Image.Image]:
    """How green and how red each pixel is, or 0 where it is not clearly so."""
    r, g, b = image.split()
    green, red = (
        ImageChops.subtract(channel, ImageChops.lighter(*others)).point(
            lambda lead: lead * (lead >= MIN_TINT)
        )
        for channel, *others in ((g, r, b), (r, g, b))
    )
    area = image.width * image.height
    counts = [area - tint.histogram()[0] for tint in (green, red)]
    if not all(counts) and sum(counts) > MAX_LONE_TINT * area:
        return Image.new("L", image.size), Image.new("L", image.size)
    return green, red


def light(image: Image.Image, ends: Image.Image) -> Image.Image:
    """A mask of what is nearer to the lightest pixel than to the darkest, the ends aside."""
    grey = image.convert("L")
    levels = [level for level, found in enumerate(grey.histogram(ImageOps.invert(ends))) if found]
    contrasting = levels and levels[-1] - levels[0] >= MIN_CONTRAST
    middle = (levels[0] + levels[-1]) / 2 if contrasting else 127
    return grey.point(lambda level: 255 * (level > middle))


def with_colours(floor: Image.Image, image: Image.Image) -> Image.Image:
    """Among black or grey walls, a dark colour is a route or a mark on the floor."""
    spread = ImageChops.lighter(
        *(ImageChops.difference(*map(image.getchannel, pair)) for pair in ("RG", "GB"))
    )
    wider = ImageChops.lighter(floor, at_least(spread, MIN_COLOUR))
    return wider if wider.histogram()[0] > floor.histogram()[0] / 3 else floor


def points(mask: Image.Image) -> list[Point]:
    """In reading order, up to one more than can be goals."""
    hits = islice(re.finditer(b"[^\0]", mask.tobytes()), MAX_GOALS + 1)
    return [(hit.start() % mask.width, hit.start() // mask.width) for hit in hits]


def strips(image: Image.Image) -> Iterator[tuple[int, Image.Image]]:
    """Each with its top. A whole copy of a phone's photo would be up to 48 MiB."""
    for top in range(0, image.height, STRIP_ROWS):
        yield top, image.crop((0, top, image.width, min(top + STRIP_ROWS, image.height)))


def rows_of(image: Image.Image) -> list[bytes]:
    flats = (strip.tobytes() for _, strip in strips(image))
    return [
        flat[at : at + image.width] for flat in flats for at in range(0, len(flat), image.width)
    ]


def counts_along(mask: Image.Image, axis: int, level: int = 255) -> list[int]:
    """How many pixels have this level in each column (axis 0) or row (axis 1)."""
    turned = mask if axis else mask.transpose(Image.Transpose.TRANSPOSE)
    return [row.count(level) for _, strip in strips(turned) for row in rows_of(strip)]


def columns_of(image: Image.Image) -> list[bytes]:
    return rows_of(image.transpose(Image.Transpose.TRANSPOSE))
