"""A trace cut into pages, which can be let go one by one, and a stretch of a page as messages."""

import sys
from array import array
from typing import Any, NamedTuple

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.lesson.packing import unpack_trace
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.games.maze.solvers.trace import Trace
from gridhall.wire.encoding import encode

PAGE_STEPS = 8192


class Page(NamedTuple):
    """Its constructor is Python code, so the event loop gets its turns while many are unpickled."""

    first: int
    visited: "array[int]"
    labels: dict[str, "array[Any]"]
    first_label: int
    path: "array[int]"
    """On the last page."""

    @property
    def size(self) -> int:
        columns = (self.visited, self.path, *self.labels.values())
        return sum(len(column) * column.itemsize for column in columns)


class Solution(NamedTuple):
    total: int
    frontier: str
    weighted: bool
    length: float | None
    pages: dict[int, Page]
    """By their numbers."""


def solve_in_pages(grid: Grid, algorithm: str, diagonal: bool, labelled: bool) -> Solution:
    return _in_pages(solve(grid, algorithm, diagonal, labelled))


def unpack_in_pages(stored: bytes) -> Solution:
    return _in_pages(unpack_trace(stored))


def _in_pages(trace: Trace) -> Solution:
    total, labels, pages = len(trace.visited), trace.labels, {}
    for number, first in enumerate(range(0, total, PAGE_STEPS)):
        end = min(first + PAGE_STEPS, total)
        columns = labels.chunk(first, end) if labels else {}
        first_label = labels.during(first, end).start if labels else 0
        path = trace.path if end == total else array("I")
        pages[number] = Page(first, trace.visited[first:end], columns, first_label, path)
    return Solution(total, trace.frontier, trace.weighted, trace.length, pages)


def encode_steps(about: dict[str, Any], solution: Solution, first: int, end: int) -> list[bytes]:
    """The steps of one page from `first` up to `end`, and after the last of all the answer."""
    # A client that knows no races sees the first lane as the run, and skips the others.
    prefix, page = "lane_" if "lane" in about else "", solution.pages[first // PAGE_STEPS]
    steps = {"type": f"{prefix}steps", **about, "first": first, "total": solution.total}
    steps |= {"frontier": solution.frontier, "weighted": solution.weighted}
    start, stop = first - page.first, end - page.first
    columns = {"visited": page.visited[start:stop]}
    if made := page.labels.get("made"):
        low = made[start - 1] - page.first_label if start else 0
        high = made[stop - 1] - page.first_label
        columns |= {name: column[low:high] for name, column in page.labels.items()}
        columns["made"] = made[start:stop]
    steps |= {name: _little_endian(column) for name, column in columns.items()}
    if end < solution.total:
        return [encode(steps)]
    answer = {"length": solution.length, "path": _little_endian(page.path)}
    return [encode(steps), encode({"type": f"{prefix}solved", **about, **answer})]


def _little_endian(values: "array[Any]") -> bytes:
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    return values.tobytes()
