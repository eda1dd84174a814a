"""Pictures of squares with thin lines between all of them."""

from collections.abc import Sequence
from typing import cast

from PIL import Image, ImageChops, ImageOps

from gridhall.games.maze.formats import lattice, shades
from gridhall.games.maze.formats.blocks import Blocks, means, strongest
from gridhall.games.maze.formats.lattice import Span
from gridhall.games.maze.formats.shades import at_least, count, counts_along


def blocks_between_lines(
    image: Image.Image, light: Image.Image, tints: Sequence[Image.Image]
) -> Blocks | None:
    grey = image.convert("L")
    darkest, lightest = cast(tuple[int, int], grey.getextrema())
    # Dark lines part the floor and light ones the walls; either may be of a grey close to theirs.
    for level, square in (
        (None, 255),
        (None, 0),
        ((3 * darkest + lightest) / 4, 0),
        (darkest + shades.MIN_CONTRAST // 2, 255),
    ):
        mask = light if level is None else at_least(grey, level)
        box = (ImageOps.invert(mask) if square else _ink(image, mask)).getbbox()
        if box is None:
            continue
        xs, ys = (
            lattice.between_lines(
                [False] * box[axis] + list(map(bool, counts_along(mask.crop(box), axis, square))),
                (box[axis], box[axis + 2]),
            )
            for axis in (0, 1)
        )
        if not (xs and ys):
            continue
        centres = _centres(xs), _centres(ys)
        squares = means(image, centres)
        ends = at_least(means(ImageChops.lighter(*tints), centres), shades.MIN_TINT / 2)
        floor = shades.with_colours(ImageChops.lighter(shades.light(squares, ends), ends), squares)
        if count(floor):
            green, red = (strongest(tint, centres, floor) for tint in tints)
            greyish = not any(
                squares.convert("L").histogram()[: darkest + shades.MIN_CONTRAST // 2]
            )
            return Blocks((xs, ys), floor, green, red, True, dark_lines=bool(square) and greyish)
    return None


def _ink(image: Image.Image, light: Image.Image) -> Image.Image:
    """A mask of what differs from the paper, if the first pixel is paper."""
    if not light.getpixel((0, 0)):
        return Image.new("L", image.size, 255)
    paper = cast(tuple[int, ...], image.getpixel((0, 0)))
    distances = [abs(level - channel) for channel in paper for level in range(256)]
    ink = Image.new("L", image.size)
    for top, strip in shades.strips(image):
        ink.paste(at_least(strip.point(distances).convert("L"), shades.MIN_CONTRAST), (0, top))
    return ink


def _centres(spans: Sequence[Span]) -> list[Span]:
    return [(start + (end - start) // 4, end - (end - start) // 4) for start, end in spans]
