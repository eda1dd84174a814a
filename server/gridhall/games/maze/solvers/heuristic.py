"""For every tile, the cost to the nearest goal over plain ground, which is never too high."""

from array import array
from collections.abc import Sequence
from functools import reduce
from typing import Any

from PIL import Image, ImageMath

from gridhall.games.maze.grid import Grid
from gridhall.rooms.kind import Point

MAX_AIMS = 8
"""With more goals than this, the box around them all is aimed at instead of each one."""


def estimates_for(grid: Grid, straight: int, slanted: int) -> "array[int]":
    """`straight` is the cost of a step along an axis, and `slanted` of going one along each."""
    size, is_manhattan = (grid.width, grid.height), (straight, slanted) == (1, 2)
    if is_manhattan and len(grid.goals) == 1 and grid.holds(grid.goals[0]):
        return _steps_to(grid.goals[0], *size)
    aims = [[goal] for goal in grid.goals] if len(grid.goals) <= MAX_AIMS else [list(grid.goals)]

    # An image is a grid of integers with arithmetic in C, which is many times quicker than
    # working out an estimate for each tile that a search reaches.
    def towards(aim: Sequence[Point]) -> Image.Image:
        across = Image.frombytes("I", (grid.width, 1), _gaps(grid.width, [x for x, _ in aim]))
        down = Image.frombytes("I", (1, grid.height), _gaps(grid.height, [y for _, y in aim]))
        dx, dy = (axis.resize(size, Image.Resampling.NEAREST) for axis in (across, down))
        cost: Image.Image = ImageMath.lambda_eval(octile, dx=dx, dy=dy)
        return cost

    def octile(given: dict[str, Any]) -> Any:
        dx, dy = given["dx"], given["dy"]
        if is_manhattan:  # The same, in one pass over the grid instead of five.
            return dx + dy
        return (dx + dy) * straight - given["min"](dx, dy) * (2 * straight - slanted)

    return array("i", reduce(_nearer, map(towards, aims)).tobytes())


def _steps_to(goal: Point, width: int, height: int) -> "array[int]":
    """Along a row they count down to the goal's column and up again, so slices can give them."""
    (x, y), rising = goal, array("i", range(width + height))
    falling, steps = rising[::-1], array("i", [0]) * (width * height)
    for row in range(height):
        least = abs(row - y)
        down, up = falling[-1 - least - x : -1 - least], rising[least : least + width - x]
        steps[row * width : (row + 1) * width] = down + up
    return steps


def _nearer(one: Image.Image, other: Image.Image) -> Image.Image:
    least: Image.Image = ImageMath.lambda_eval(
        lambda of: of["min"](of["a"], of["b"]), a=one, b=other
    )
    return least


def _gaps(size: int, marks: Sequence[int]) -> bytes:
    """How far each place along one axis is from the span of the marks."""
    low, high = min(marks), max(marks)
    return array("i", [max(low - at, at - high, 0) for at in range(size)]).tobytes()
