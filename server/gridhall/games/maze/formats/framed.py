"""Pictures of a maze with a wall around it, and perhaps a margin around that."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageChops, ImageOps

from gridhall.games.maze.formats import lattice, shades
from gridhall.games.maze.formats.blocks import Blocks, means, strongest
from gridhall.games.maze.formats.lattice import Lattice, Span
from gridhall.games.maze.formats.shades import at_least, count, counts_along, rows_of

MAX_MISFIT = 0.1
"""Pixels that the blocks get wrong, or walls that they leave outside, as a share of all wall."""
MIN_FRAME = 0.7
"""How much of a maze's border is wall, if what lies around it is a margin."""


def blocks_inside_frame(
    image: Image.Image, light: Image.Image, tints: Sequence[Image.Image]
) -> Blocks | None:
    floor = ImageChops.lighter(light, at_least(ImageChops.lighter(*tints), 1))
    floor = shades.with_colours(floor, image)
    wall = ImageOps.invert(floor)
    frames = [lattice.frame(counts_along(wall, axis)) for axis in (0, 1)]
    (left, right), (top, bottom) = frames
    margins = left, top, image.width - right, image.height - bottom
    allowed = MAX_MISFIT * count(wall)
    if not allowed or count(wall) - count(wall.crop((left, top, right, bottom))) > allowed:
        return None
    del wall  # Each mask of a phone's photo is 12 MiB.
    edges = [
        counts_along(ImageChops.difference(floor, ImageChops.offset(floor, 1 - axis, axis)), axis)
        for axis in (0, 1)
    ]
    for found in lattice.candidates(edges, frames):
        tiles = at_least(means(floor, found), 128)
        if count(tiles) and _misfit(floor, tiles, found) <= allowed:
            tiles, needed = _with_posts(tiles, found), any(margins)
            break
    else:
        if not all(margins):
            return None
        found = [(x, x + 1) for x in range(left, right)], [(y, y + 1) for y in range(top, bottom)]
        tiles, needed = floor.crop((left, top, right, bottom)), True
    # An end may be drawn in the margin, beside its gap. Anywhere else there, it is on open ground.
    reach = _widened(found[0], image.width), _widened(found[1], image.height)
    green, red = (strongest(tint, reach, tiles) for tint in tints)
    lost = any(
        tint.getbbox() and not end.getbbox() for tint, end in zip(tints, (green, red), strict=True)
    )
    return Blocks(found, tiles, green, red, needed and _is_framed(tiles) and not lost)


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


def _with_posts(tiles: Image.Image, blocks: Lattice) -> Image.Image:
    """Where two thin lines meet, they may cover too little of their post."""
    wall, cell = lattice.sizes_of(blocks)
    if wall == cell:
        return tiles
    rows = list(map(bytearray, rows_of(tiles)))
    for row in rows[::2]:
        row[::2] = bytes(len(row[::2]))
    return Image.frombytes("L", tiles.size, b"".join(rows))


def _is_framed(tiles: Image.Image) -> bool:
    rows = rows_of(tiles)
    border = rows[0] + rows[-1] + b"".join(row[:1] + row[-1:] for row in rows[1:-1])
    return min(tiles.size) > 2 and count(tiles) > 0 and border.count(0) >= MIN_FRAME * len(border)


def _widened(spans: Sequence[Span], size: int) -> list[Span]:
    return list(pairwise([0, *(start for start, _ in spans[1:]), size]))
