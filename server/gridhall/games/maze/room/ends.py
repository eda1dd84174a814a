"""Carrying a move of the start and the goals over to ends that have changed meanwhile."""

from collections.abc import Sequence
from typing import TypeAlias

from gridhall.games.maze.grid import MAX_GOALS, WALL, Grid
from gridhall.rooms.kind import Point

Ends: TypeAlias = tuple[Point, ...]
"""The start, then the goals."""


def carry(was: Ends, became: Ends, ends: Ends) -> Ends:
    """Do to `ends` what turned `was` into `became`, and leave alone the ends that it did."""
    if ends == was:
        return became
    start = ends[0] if became[0] == was[0] else became[0]
    gone, added = _missing(was[1:], became[1:]), _missing(became[1:], was[1:])
    # A goal that is not where the move found it has been moved, and is still the same goal.
    now_at = dict(zip(_missing(was[1:], ends[1:]), _missing(ends[1:], was[1:]), strict=False))
    moves = {now_at.get(goal, goal): added[at : at + 1] for at, goal in enumerate(gone)}
    goals = [each for goal in ends[1:] for each in moves.get(goal, [goal])]
    return (start, *goals, *_missing(added, goals))


def settle(grid: Grid, present: Ends) -> Ends:
    """The grid's ends, except that those with no tile to stand on stay where they are now."""

    def is_free(at: Point) -> bool:
        return grid.holds(at) and grid.tile(at) != WALL

    start = grid.start if is_free(grid.start) else present[0]
    goals = tuple(dict.fromkeys(grid.goals))
    if not (0 < len(goals) <= MAX_GOALS and all(map(is_free, goals))):
        goals = present[1:]
    return present if start in goals else (start, *goals)


def _missing(points: Sequence[Point], others: Sequence[Point]) -> list[Point]:
    known = set(others)
    return [point for point in points if point not in known]
