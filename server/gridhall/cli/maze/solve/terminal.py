"""A search drawn in the terminal."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rich.console import Console
from rich.live import Live
from rich.text import Text

from gridhall.games.maze.grid import OPEN, WALL, Grid
from gridhall.games.maze.solvers.trace import Trace

FRAME_SECONDS = 0.1
MAX_FRAMES = 300
"""A longer search takes several steps a frame."""
MAX_DRAWN_SIDE = 200
PATH_STYLE = "bold reverse green"
ARROWS = {(0, -1): "^", (0, 1): "v", (-1, 0): "<", (1, 0): ">"}


@dataclass(frozen=True)
class Picture:
    grid: Grid
    trace: Trace
    digits: int | None
    """The width of a distance, or None to mark walked tiles instead."""

    @property
    def columns(self) -> int:
        return self.grid.width * (1 + (self.digits or 1))

    def after(self, steps: int) -> Text:
        finished = steps == len(self.trace.visited)
        path = set(self.trace.path) if finished else set()
        wall, blank = ("N", "N") if self.digits and finished else ("*", " ")
        if self.digits:
            marks = {tile: str(round(far)) for tile, far in self.trace.distances(steps).items()}
        else:
            marks = dict.fromkeys(self.trace.visited[:steps], "#")

        picture = Text()
        for y, row in enumerate(self.grid.rows):
            picture.append("\n" if y else "")
            for tile, cost in enumerate(row, y * self.grid.width):
                mark = wall if cost == WALL else marks.get(tile, blank)
                style = PATH_STYLE if tile in path else "dim" if cost == WALL else None
                picture.append(" " + mark.rjust(self.digits or 1), style)
        return picture

    def frames(self) -> Iterator[Text]:
        """Every picture but the last, each after the one before has had its time."""
        total = len(self.trace.visited)
        due = time.monotonic()
        for steps in range(1, total, math.ceil(total / MAX_FRAMES)):
            yield self.after(steps)
            due += FRAME_SECONDS
            time.sleep(max(0, due - time.monotonic()))


def can_draw(grid: Grid) -> bool:
    return max(grid.width, grid.height) <= MAX_DRAWN_SIDE


def show(grid: Grid, trace: Trace, *, drawn: bool, animate: bool, stderr: bool) -> None:
    console = Console(stderr=stderr, soft_wrap=True, highlight=False, markup=False)
    if drawn and (picture := _picture_that_fits(console, grid, trace)):
        if animate:
            _play(console, picture)
        console.print(picture.after(len(trace.visited)))
        # Without colour the path needs a picture of its own. The stack walk keeps to its trail.
        if trace.path and trace.frontier != "stack" and not console.color_system:
            console.print("\n" + _route(grid, trace))
    elif drawn:
        console.print(f"{grid.width}×{grid.height} tiles are too many to draw here: try --png")
    length = "" if trace.length is None else f", length {round(trace.length, 4)}"
    console.print(f"visited {len(trace.visited)}{length}")
    if not trace.weighted and any(max(row) > OPEN for row in grid.rows):
        console.print("this solver ignores costs while it searches")
    console.print("path found" if trace.path else "no path")


def _route(grid: Grid, trace: Trace) -> str:
    rows = [["*" if tile == WALL else " " for tile in row] for row in grid.rows]
    points = [grid.point(tile) for tile in trace.path]
    for (x, y), (to_x, to_y) in pairwise(points):
        slant = "\\" if to_x - x == to_y - y else "/"
        rows[y][x] = ARROWS.get((to_x - x, to_y - y), slant)
    for (x, y), mark in ((points[0], "S"), (points[-1], "G")):
        rows[y][x] = mark
    return "\n".join(" " + " ".join(row) for row in rows)


def _picture_that_fits(console: Console, grid: Grid, trace: Trace) -> Picture | None:
    if not can_draw(grid):
        return None
    choices = [Picture(grid, trace, None)]
    if trace.frontier != "stack":
        digits = max(len(str(round(far))) for far in trace.distances(len(trace.visited)).values())
        choices.insert(0, Picture(grid, trace, digits))
    limit = console.width if console.is_terminal else math.inf
    return next((picture for picture in choices if picture.columns <= limit), None)


def _play(console: Console, picture: Picture) -> None:
    if not console.is_terminal:
        for frame in picture.frames():
            console.print(frame, end="\n\n")
        return
    with Live(console=console, auto_refresh=False, transient=True) as live:
        for frame in picture.frames():
            live.update(frame, refresh=True)
