"""Judging what a pupil's program has posted. Each refusal names the first thing to put right."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, ValidationError, json

from gridhall.games.maze.grid import WALL, Grid
from gridhall.games.maze.lesson.packing import pack_trace
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.rooms.kind import Point
from gridhall.runtime.job import expect
from gridhall.runtime.settings import MIB
from gridhall.runtime.text import clean_text
from gridhall.wire.decoding import UNDECODABLE
from gridhall.wire.plain_words import in_plain_words
from gridhall.wire.refusal import Refusal

MAX_BYTES = 8 * MIB
MAX_POINTS = 2 * 512 * 512
"""In `visited` and `path` together."""
MAX_NAME = 40
BYTES_A_POINT = 110


class Posted(Struct):
    name: str
    revision: int
    visited: list[Point]
    path: list[Point] | None
    diagonal: bool | None = None


class Checked(NamedTuple):
    """Its path is legal. Whether there is a better one, or one at all, is yet to be seen."""

    name: str
    diagonal: bool
    length: float | None
    visited: int
    trace: bytes


def check(body: bytes, grid: Grid, revision: int) -> Checked:
    posted = _read(body)
    if len(posted.name) > MAX_NAME:
        raise Refusal("too_large", "An entry's name can have {most} characters.", most=MAX_NAME)
    if not (name := clean_text(posted.name)):
        raise Refusal("bad_request", "Give the entry a name, such as “my BFS”.")
    if posted.revision != revision:
        raise maze_has_changed()
    diagonal, width, height = bool(posted.diagonal), grid.width, grid.height
    length = None if posted.path is None else cost_of(posted.path, grid, diagonal)
    for index, (x, y) in enumerate(posted.visited):
        if not (0 <= x < width and 0 <= y < height):
            raise Refusal(
                "bad_request",
                "visited[{index}] is {point}, which is outside the maze. {axes}",
                index=index,
                point=str([x, y]),
                axes=_axes(grid),
            )
    visited, path = (
        [y * width + x for x, y in each] for each in (posted.visited, posted.path or [])
    )
    # A run needs a step to show.
    steps = visited or path or [grid.start[1] * width + grid.start[0]]
    return Checked(name, diagonal, length, len(visited), pack_trace(steps, path, length))


def maze_has_changed() -> Refusal:
    return Refusal("stale", "The maze has changed. Fetch it again, and send its new revision.")


def cheapest(grid: Grid, diagonal: bool) -> float | None:
    return solve(grid, "astar", diagonal, labelled=False).length


def is_optimal(length: float | None, best: float | None) -> bool:
    if length is None and best is not None:
        raise Refusal(
            "bad_path",
            "You sent null for “no path”, but a goal can be reached from the start."
            " Does your search stop too early, or skip a neighbour?",
        )
    return length is None or best is None or math.isclose(length, best, rel_tol=1e-11)


def cost_of(path: Sequence[Point], grid: Grid, diagonal: bool) -> float:
    if not path:
        raise Refusal("bad_path", "The path is empty. If there is no path, send null.")
    if path[0] != grid.start:
        hint = " It begins at a goal, so reverse it." if path[0] in grid.goals else ""
        raise Refusal(
            "bad_path",
            "path[0] is {first}, but a path must begin with the start, {start}.{hint}",
            first=str(list(path[0])),
            start=str(list(grid.start)),
            hint=hint,
        )
    costs = [0, 0]
    for step, (here, there) in enumerate(pairwise(path), 1):
        if fault := _fault(here, there, grid, diagonal):
            raise Refusal(
                "bad_path",
                "Step {step} of the path, from {here} to {there}, {fault}",
                step=step,
                here=str(list(here)),
                there=str(list(there)),
                fault=fault,
            )
        costs[here[0] != there[0] and here[1] != there[1]] += grid.tile(there)
    if path[-1] not in grid.goals:
        raise Refusal(
            "bad_path",
            "The path ends at {last}, which is no goal. It must end with one, such as {goal}.",
            last=str(list(path[-1])),
            goal=str(list(grid.goals[0])),
        )
    straight, slanted = costs
    return straight + slanted * math.sqrt(2) if slanted else straight


def _fault(here: Point, there: Point, grid: Grid, diagonal: bool) -> str | None:
    (x, y), (u, v) = here, there
    if here == there:
        return "stays where it is. List each tile once."
    if abs(u - x) > 1 or abs(v - y) > 1:
        return "jumps. List every tile on the way, each next to the one before."
    if not grid.holds(there):
        return f"leaves the maze. {_axes(grid)}"
    if grid.tile(there) == WALL:
        return f"goes into a wall: tiles[{v}][{u}] is 0."
    if u == x or v == y:
        return None
    if not diagonal:
        return "is diagonal. Go up, down, left or right, or send “diagonal” as true."
    if WALL in (grid.tile((x, v)), grid.tile((u, y))):
        return "cuts a wall's corner. Both tiles beside a diagonal step must be open."
    return None


def _axes(grid: Grid) -> str:
    return (
        f"A point is [x, y], with x from 0 to {grid.width - 1} and y from 0 to {grid.height - 1}."
    )


def _read(body: bytes) -> Posted:
    points = body.count(b"[")  # Before any of them takes memory.
    if points <= MAX_POINTS + MAX_NAME + 2:
        expect(points * BYTES_A_POINT)
        try:
            posted = json.decode(body, type=Posted)
        except ValidationError as error:
            raise in_plain_words(str(error), "bad_request") from None
        except UNDECODABLE:
            raise Refusal("bad_request", "The body is not valid JSON.") from None
        if len(posted.visited) + len(posted.path or ()) <= MAX_POINTS:
            return posted
    raise Refusal(
        "too_large", "“visited” and “path” can have {most} points together.", most=MAX_POINTS
    )
