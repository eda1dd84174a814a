"""A picture that draws each tile as a block of pixels, reduced to a pixel a block."""

from typing import NamedTuple, cast

from PIL import Image

from gridhall.games.maze.formats.lattice import Lattice, sizes_of
from gridhall.games.maze.formats.shades import at_least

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
        return sizes_of(self.lattice)


def means(image: Image.Image, blocks: Lattice) -> Image.Image:
    """A pixel for each block."""
    for spans in reversed(blocks):
        reduced = Image.new(image.mode, (image.width, len(spans)))
        for at, (start, end) in enumerate(spans):
            reduced.paste(image.reduce((1, end - start), (0, start, image.width, end)), (0, at))
        image = reduced.transpose(Image.Transpose.TRANSPOSE)
    return image


def strongest(tint: Image.Image, blocks: Lattice, floor: Image.Image) -> Image.Image:
    """A mask of the open blocks that have the most of a tint."""
    shares = Image.new("F", floor.size)  # In bytes, a dot in a large block would round to 0.
    if tint.getbbox():
        shares.paste(means(tint.convert("F"), blocks), mask=floor)
    most = cast(float, shares.getextrema()[1]) or 1
    return at_least(shares.point(lambda each: each * (255 / most)).convert("L"), 255 * MIN_END)
