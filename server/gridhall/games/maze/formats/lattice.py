"""Where a picture's blocks lie, worked out from counts along its two axes."""

from collections.abc import Iterator, Sequence
from itertools import cycle, groupby, pairwise
from statistics import mean, median
from typing import TypeAlias

Span: TypeAlias = tuple[int, int]
"""A block's first pixel, and the one after its last."""
Lattice: TypeAlias = tuple[list[Span], list[Span]]
"""The columns of blocks, and the rows."""

MIN_SQUARE = 4
"""Pixels between grid lines."""
MAX_FRAME = 3
"""Times as thick as the walls. Thinner walls than that are the blur along thick ones."""
MIN_EDGES = (0.2, 0.02)
"""Shares of the longest edge. Shorter ones may be noise, or the only sign of some posts."""


def sizes_of(lattice: Lattice) -> tuple[int, int]:
    """How many pixels wide a wall is, and a cell."""
    widths = [[end - start for start, end in spans] for spans in lattice]
    walls, cells = ([each for axis in widths for each in axis[at::2]] for at in (0, 1))
    wall = round(median(walls))
    if cells and min(cells) > wall and (wall == 1 or not _near(median(cells), wall)):
        return wall, round(median(cells))
    side = round(mean(walls + cells))
    return side, side


def between_lines(filled: Sequence[bool], bounds: Span) -> list[Span]:
    """The squares between thin, evenly spaced lines, where `filled` is false all along a line."""
    runs = _runs([at for at in range(*bounds) if filled[at]])
    if len(runs) < 2:
        return []
    side = median(end - start for start, end in runs)
    middles = [(start + end) / 2 for start, end in runs]
    gaps = [after - before for before, after in pairwise(middles)]
    steps = [round(gap / min(gaps)) for gap in gaps]  # A line of squares may be all wall.
    pitch = (middles[-1] - middles[0]) / sum(steps)
    if (
        side < max(MIN_SQUARE, 2 * (pitch - side) + 1)
        or not all(_near(end - start, side) for start, end in runs)
        or not all(_near(gap / step, pitch) for gap, step in zip(gaps, steps, strict=True))
    ):
        return []
    first = middles[0] - pitch * round((middles[0] - bounds[0]) / pitch - 0.5)
    centres = (first + at * pitch for at in range(round((bounds[1] - first) / pitch + 0.5)))
    half = pitch / 2
    return [(max(0, round(at - half)), min(len(filled), round(at + half))) for at in centres]


def frame(walls: Sequence[int]) -> Span:
    """From the first long wall to the last, which leaves out a caption."""
    most = max(walls)
    long = [at for at, count in enumerate(walls) if count >= most / 2]
    return long[0], long[-1] + 1


def candidates(edges: Sequence[Sequence[int]], frames: Sequence[Span]) -> Iterator[Lattice]:
    """The likeliest first. `edges` counts, for each axis, the pixels unlike the one before."""
    banded: list[Lattice] = []
    for share in MIN_EDGES:
        for blurred in (False, True):
            xs, ys = (_bands(*axis, share, blurred) for axis in zip(edges, frames, strict=True))
            banded += [(xs, ys)] * ((xs, ys) not in banded)
    for fit in (_walls_and_cells, _equal_blocks):
        for bands in banded:
            yield from fit(bands)


def _bands(edges: Sequence[int], bounds: Span, share: float, blurred: bool) -> list[Span]:
    start, end = bounds
    least = max(1, share * max(edges[start + 1 : end], default=0))
    cuts = [start, *(at for at in range(start + 1, end) if edges[at] >= least), end]
    if blurred:  # One edge then falls on two pixels in a row.
        cuts = [start, *((first + after) // 2 for first, after in _runs(cuts)[1:-1]), end]
    return list(pairwise(cuts))


def _walls_and_cells(bands: Lattice) -> Iterator[Lattice]:
    """Walls of one thickness, in turn with cells of another. The frame may be thicker."""
    widths = [end - start for axis in bands for start, end in axis[1:-1]]
    walls = _thinnest(widths)
    cells = _thinnest([each for each in widths if each > max(walls)])
    if min(len(walls), len(cells)) < 2 or min(map(len, bands)) < 3:
        return
    start, end = bands[0][0]
    if not min(walls) - 1 <= end - start <= MAX_FRAME * max(walls):
        return
    xs, ys = (_in_turn(axis, mean(walls), mean(cells)) for axis in bands)
    if xs and ys:
        yield xs, ys


def _in_turn(bands: Sequence[Span], wall: float, cell: float) -> list[Span]:
    """A line of posts that looks like the cells beside it has no edge, and is put back."""
    spans = [bands[0]]
    for start, end in bands[1:-1]:
        sizes = cycle((cell, wall) if len(spans) % 2 else (wall, cell))
        places = [0.0]
        while end - start - places[-1] > max(0.5, (size := next(sizes)) / 2):
            places.append(places[-1] + size)
        if len(places) < 2 or abs(end - start - places[-1]) > max(1, wall / 4) * len(places) / 2:
            return []
        spans += pairwise([*(start + round(at) for at in places[:-1]), end])
    whole = len(spans) % 2 == 0 and all(start < end for start, end in spans)
    return [*spans, bands[-1]] if whole else []


def _thinnest(widths: Sequence[int]) -> list[int]:
    least = min(widths, default=0)
    return [each for each in widths if each == least or (least > 1 and _near(each, least))]


def _equal_blocks(bands: Lattice) -> Iterator[Lattice]:
    """A band may be several blocks that look alike."""
    widths = [end - start for axis in bands for start, end in axis]
    if min(widths) < 2:
        return
    side = mean(_thinnest(widths))
    counts = {each: max(1, round(each / side)) for each in widths}
    if all(_near(each / count, side) for each, count in counts.items()):
        xs, ys = (
            [span for band in axis for span in _split(band, counts[band[1] - band[0]])]
            for axis in bands
        )
        yield xs, ys


def _split(band: Span, count: int) -> Iterator[Span]:
    start, end = band
    return pairwise(start + round(at * (end - start) / count) for at in range(count + 1))


def _near(size: float, usual: float) -> bool:
    """Resizing a picture makes its blocks differ by a pixel."""
    return abs(size - usual) <= max(1, usual / 5)


def _runs(places: Sequence[int]) -> list[Span]:
    grouped = groupby(enumerate(places), lambda each: each[1] - each[0])
    runs = ([place for _, place in run] for _, run in grouped)
    return [(run[0], run[-1] + 1) for run in runs]
