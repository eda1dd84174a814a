"""Mazes made from a seed.

Cells are the tiles whose x and y are both odd. All but `scatter` open just enough of the walls
between cells to join them, so there is exactly one way from any tile to any other.
"""

from array import array
from collections.abc import Callable
from random import Random

from gridhall.games.maze.grid import OPEN, WALL, Grid, check_size
from gridhall.runtime.job import expect, report_progress
from gridhall.wire.refusal import Refusal

SCATTERED_WALLS = 0.3
MIN_SIDE = 5


class Plot:
    """Solid rock to dig in. A tile is its number, `y * width + x`."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        self.width, self.height = width, height
        self.tiles = bytearray([WALL]) * (width * height)
        self.random = Random(seed)
        self.steps = (1, -width, -1, width)
        # An even side leaves a tile over, which makes that border twice as thick.
        self.xs, self.ys = range(1, width - 1, 2), range(1, height - 1, 2)
        self.first, self.last = width + 1, self.ys[-1] * width + self.xs[-1]

    def cells(self) -> bytearray:
        """True at each cell. Two steps past any edge there is a border or spare room."""
        marks = bytearray(self.width * (self.height + 2) + 2)
        for y in self.ys:
            row = y * self.width
            marks[row + 1 : row + self.xs.stop : 2] = bytes([True]) * len(self.xs)
        return marks

    def doors(self) -> "array[int]":
        """The tiles that lie between two cells."""
        doors = array("I")
        for y in range(1, self.ys[-1] + 1):
            doors.extend(range(y * self.width + 1 + y % 2, y * self.width + self.xs[-1] + 1, 2))
        return doors

    def ways(self, cell: int, marks: bytearray) -> list[int]:
        """The steps that lead towards a marked cell."""
        return [step for step in self.steps if marks[cell + 2 * step]]


def backtracker(plot: Plot) -> None:
    """Wander at random and back up at dead ends, which makes long winding corridors."""
    undug, trail = plot.cells(), array("I", [plot.first])
    undug[plot.first], plot.tiles[plot.first] = False, OPEN
    while trail:
        if ways := plot.ways(trail[-1], undug):
            step = plot.random.choice(ways)
            trail.append(cell := trail[-1] + 2 * step)
            undug[cell] = False
            plot.tiles[cell] = plot.tiles[cell - step] = OPEN
        else:
            trail.pop()


def prim(plot: Plot) -> None:
    """Grow from a random place on the edge of what is dug, which makes many short dead ends."""
    undug, edge = plot.cells(), [(plot.first, 0)]
    while edge:
        pick = plot.random.randrange(len(edge))
        edge[pick], edge[-1] = edge[-1], edge[pick]
        cell, step = edge.pop()
        if undug[cell]:
            undug[cell] = False
            plot.tiles[cell] = plot.tiles[cell - step] = OPEN
            edge.extend((cell + 2 * step, step) for step in plot.ways(cell, undug))


def kruskal(plot: Plot) -> None:
    """Open doors in random order, unless the two sides are joined already."""
    leaders = array("I", range(len(plot.tiles)))

    def leader(cell: int) -> int:
        while (above := leaders[cell]) != cell:
            leaders[cell] = leaders[above]
            cell = leaders[cell]
        return cell

    doors = plot.doors()
    plot.random.shuffle(doors)
    for door in doors:
        step = 1 if door // plot.width % 2 else plot.width
        one, other = leader(door - step), leader(door + step)
        if one != other:
            leaders[one] = other
            plot.tiles[door - step] = plot.tiles[door] = plot.tiles[door + step] = OPEN


def division(plot: Plot) -> None:
    """Split a chamber by a wall with one door, and then each half, down to corridors."""
    # A chamber is its cells' offsets along two axes; a tile is the sum of one from each.
    chambers = [(plot.xs, range(plot.width, plot.ys.stop * plot.width, 2 * plot.width))]
    while chambers:
        long, short = sorted(chambers.pop(), key=len, reverse=True)
        if len(short) == 1:
            corridor = slice(long[0] + short[0], long[-1] + short[0] + 1, long.step // 2)
            plot.tiles[corridor] = bytes([OPEN]) * (2 * len(long) - 1)
            continue
        cut = plot.random.randrange(1, len(long))
        plot.tiles[long[cut] - long.step // 2 + plot.random.choice(short)] = OPEN
        chambers += [(short, long[:cut]), (short, long[cut:])]


def scatter(plot: Plot) -> None:
    """Drop walls at random, and keep one random staircase clear so that there is a path."""
    odds = bytes(WALL if roll < 256 * SCATTERED_WALLS else OPEN for roll in range(256))
    plot.tiles[:] = plot.random.randbytes(len(plot.tiles)).translate(odds)
    stairs = [1] * (plot.xs[-1] - 1) + [plot.width] * (plot.ys[-1] - 1)
    plot.random.shuffle(stairs)
    tile = plot.first
    for step in (0, *stairs):
        tile += step
        plot.tiles[tile] = OPEN


GENERATORS: dict[str, Callable[[Plot], None]] = {
    dig.__name__: dig for dig in (backtracker, prim, kruskal, division, scatter)
}


def generate(generator: str, width: int, height: int, seed: int, loops: float = 0) -> Grid:
    """`loops` is the share of the doors left shut that are then opened as well."""
    if generator not in GENERATORS:
        raise Refusal(
            "bad_request",
            "There is no generator {generator}. Choose one of: {known}.",
            generator=repr(generator[:32]),
            known=", ".join(GENERATORS),
        )
    if min(width, height) < MIN_SIDE:
        raise Refusal(
            "bad_request", "A generated maze has at least {limit} tiles a side.", limit=MIN_SIDE
        )
    check_size(width, height)
    expect(width * height * 12, seconds=width * height / 1_000_000)
    plot = Plot(width, height, seed)
    report_progress(lambda: 2 * plot.tiles.count(OPEN) / len(plot.tiles))
    GENERATORS[generator](plot)
    if loops:
        shut = array("I", (door for door in plot.doors() if plot.tiles[door] == WALL))
        plot.random.shuffle(shut)
        for door in shut[: round(loops * len(shut))]:
            plot.tiles[door] = OPEN
    rows = tuple(bytes(plot.tiles[at : at + width]) for at in range(0, len(plot.tiles), width))
    return Grid(rows, (1, 1), ((plot.xs[-1], plot.ys[-1]),))
