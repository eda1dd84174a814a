"""Pictures that draw each tile as a block of pixels, between grid lines or inside a margin."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageOps

from gridhall.games.maze.formats import lattice, shades
from gridhall.games.maze.formats.lattice import Lattice, Span
from gridhall.games.maze.formats.shades import at_least, columns_of, count, rows_of

MAX_MISFIT = 0.1
"""Pixels that the blocks get wrong, or walls that they leave outside, as a share of all wall."""
MIN_FRAME = 0.7
"""How much of a maze's border is wall, if what lies around it is a margin."""
MIN_END = 0.75
"""Of the strongest tint. Weaker ones are a search's colouring, or an end that spills over."""


class Blocks(NamedTuple):
    lattice: Lattice
    floor: Image.Image
    green: Image.Image
    red: Image.Image
    """Masks, at a pixel a block."""
    needed: bool
    """Whether a pixel a tile would misread the picture."""
    dark_lines: bool = False
    """Whether grid lines are darker than the walls."""

    @property
    def sizes(self) -> tuple[int, int]:
        """How many pixels wide a wall is, and a cell."""
        widths = [[end - start for start, end in spans] for spans in self.lattice]
        walls, cells = ([each for axis in widths for each in axis[at::2]] for at in (0, 1))
        if cells and min(cells) > median(walls):
            return round(median(walls)), round(median(cells))
        return (round(mean(walls + cells)),) * 2


def find_blocks(
    image: Image.Image, light: Image.Image, tints: Sequence[Image.Image]
) -> Blocks | None:
    return _between_lines(image, light, tints) or _inside_frame(image, light, tints)


def _between_lines(
    image: Image.Image, light: Image.Image, tints: Sequence[Image.Image]
) -> Blocks | None:
    grey = image.convert("L")
    darkest, lightest = cast(tuple[int, int], grey.getextrema())
    # Dark lines part the floor, and light ones the walls. A middling grey is tried as light.
    for mask, square in (
        (light, 255),
        (light, 0),
        (at_least(grey, (3 * darkest + lightest) / 4), 0),
    ):
        box = (ImageOps.invert(light) if square else _ink(image, mask)).getbbox()
        if box is None:
            continue
        inside = mask.crop(box)
        axes = (columns_of(inside), box[0], box[2]), (rows_of(inside), box[1], box[3])
        xs, ys = (
            lattice.between_lines(
                [False] * start + [square in line for line in lines], (start, end)
            )
            for lines, start, end in axes
        )
        if not (xs and ys):
            continue
        centres = _centres(xs), _centres(ys)
        squares = _means(image, centres)
        ends = at_least(_means(ImageChops.lighter(*tints), centres), shades.MIN_TINT / 2)
        floor = shades.with_colours(ImageChops.lighter(shades.light(squares, ends), ends), squares)
        if count(floor):
            green, red = (_strongest(tint, centres, floor) for tint in tints)
            greyish = not any(
                squares.convert("L").histogram()[: darkest + shades.MIN_CONTRAST // 2]
            )
            return Blocks((xs, ys), floor, green, red, True, dark_lines=bool(square) and greyish)
    return None


def _ink(image: Image.Image, light: Image.Image) -> Image.Image:
    """A mask of what differs from the paper, if the first pixel is paper."""
    paper = Image.new("RGB", image.size, image.getpixel((0, 0)))
    ink = at_least(ImageChops.difference(image, paper).convert("L"), shades.MIN_CONTRAST)
    return ink if light.getpixel((0, 0)) else Image.new("L", image.size, 255)


def _inside_frame(
    image: Image.Image, light: Image.Image, tints: Sequence[Image.Image]
) -> Blocks | None:
    ends = at_least(ImageChops.lighter(*tints), 1)
    floor = shades.with_colours(ImageChops.lighter(light, ends), image)
    wall = ImageOps.invert(floor)
    frames = [lattice.frame(counts) for counts in _counts(wall, wall)]
    (left, right), (top, bottom) = frames
    margins = left, top, image.width - right, image.height - bottom
    allowed = MAX_MISFIT * count(wall)
    if not allowed or count(wall) - count(wall.crop((left, top, right, bottom))) > allowed:
        return None
    shifted = (ImageChops.offset(floor, *step) for step in ((1, 0), (0, 1)))
    edges = _counts(*(ImageChops.difference(floor, each) for each in shifted))
    for found in lattice.candidates(edges, frames):
        tiles = at_least(_means(floor, found), 128)
        if count(tiles) and _misfit(floor, tiles, found) <= allowed:
            needed = any(margins)
            break
    else:
        if not all(margins):
            return None
        found = [(x, x + 1) for x in range(left, right)], [(y, y + 1) for y in range(top, bottom)]
        tiles, needed = floor.crop((left, top, right, bottom)), True
    # An end may be drawn in the margin, beside its gap. Anywhere else there, it is on open ground.
    reach = _widened(found[0], image.width), _widened(found[1], image.height)
    green, red = (_strongest(tint, reach, tiles) for tint in tints)
    lost = any(
        tint.getbbox() and not end.getbbox() for tint, end in zip(tints, (green, red), strict=True)
    )
    return Blocks(found, tiles, green, red, needed and _is_framed(tiles) and not lost)


def _counts(for_columns: Image.Image, for_rows: Image.Image) -> list[list[int]]:
    axes = columns_of(for_columns), rows_of(for_rows)
    return [[line.count(255) for line in lines] for lines in axes]


def _means(image: Image.Image, blocks: Lattice) -> Image.Image:
    """A pixel for each block."""
    for spans in reversed(blocks):
        reduced = Image.new(image.mode, (image.width, len(spans)))
        for at, (start, end) in enumerate(spans):
            reduced.paste(image.reduce((1, end - start), (0, start, image.width, end)), (0, at))
        image = reduced.transpose(Image.Transpose.TRANSPOSE)
    return image


def _misfit(floor: Image.Image, tiles: Image.Image, blocks: Lattice) -> float:
    """How many pixels differ from their block."""
    for spans in reversed(blocks):
        lines = zip(rows_of(tiles), spans, strict=True)
        grown = b"".join(line * (end - start) for line, (start, end) in lines)
        size = tiles.width, spans[-1][1] - spans[0][0]
        tiles = Image.frombytes("L", size, grown).transpose(Image.Transpose.TRANSPOSE)
    xs, ys = blocks
    return count(
        ImageChops.difference(tiles, floor.crop((xs[0][0], ys[0][0], xs[-1][1], ys[-1][1])))
    )


def _strongest(tint: Image.Image, blocks: Lattice, floor: Image.Image) -> Image.Image:
    """A mask of the open blocks that have the most of a tint."""
    strongest = Image.new("L", floor.size)
    if tint.getbbox():
        means = Image.new("F", floor.size)  # In bytes, a dot in a large block would round to 0.
        means.paste(_means(tint.convert("F"), blocks), mask=floor)
        if most := cast(float, means.getextrema()[1]):
            strongest = at_least(
                means.point(lambda each: each * (255 / most)).convert("L"), 255 * MIN_END
            )
    return strongest


def _is_framed(tiles: Image.Image) -> bool:
    rows = rows_of(tiles)
    border = rows[0] + rows[-1] + b"".join(row[:1] + row[-1:] for row in rows[1:-1])
    return min(tiles.size) > 2 and count(tiles) > 0 and border.count(0) >= MIN_FRAME * len(border)


def _centres(spans: Sequence[Span]) -> list[Span]:
    return [(start + (end - start) // 4, end - (end - start) // 4) for start, end in spans]


def _widened(spans: Sequence[Span], size: int) -> list[Span]:
    return list(pairwise([0, *(start for start, _ in spans[1:]), size]))
