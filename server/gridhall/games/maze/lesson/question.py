"""Asking a class which tile a search visits next."""

import math

from msgspec import Struct

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.games.maze.solvers.trace import Labels
from gridhall.rooms.kind import Point


class Answers(Struct, frozen=True):
    next: Point | None
    """None if the search was over."""
    right: tuple[Point, ...]
    """It, and the tiles that tie with it."""
    guesses: tuple[tuple[Point, int], ...]
    """Each tile that was guessed, and by how many."""


class Question(Struct, frozen=True):
    id: int
    step: int
    """How many steps are showing."""
    answers: Answers | None = None


def right_tiles(grid: Grid, algorithm: str, diagonal: bool, step: int) -> list[Point]:
    """The tile that is visited after that many steps, and then all that tie with it."""
    trace = solve(grid, algorithm, diagonal)
    if step >= len(trace.visited):
        return []
    labels, following = trace.labels, trace.visited[step]
    if trace.frontier == "stack":  # It has no priority but its order.
        return [grid.point(following)]
    assert labels
    frontier = {tile: label for label, tile in enumerate(labels.tiles[: labels.made[step]])}
    side, best = _priority(labels, frontier[following], algorithm)
    for tile in trace.visited[: step + 1]:
        del frontier[tile]
    priorities = {tile: _priority(labels, label, algorithm) for tile, label in frontier.items()}
    tied = [
        tile
        for tile, priority in priorities.items()
        if priority[0] == side and math.isclose(priority[1], best, rel_tol=2e-7)  # 32 bits each.
    ]
    return [grid.point(tile) for tile in (following, *sorted(tied))]


def _priority(labels: Labels, label: int, algorithm: str) -> tuple[int, float]:
    """Which side's it is, and the number on the tile. For a queue, that is its distance."""
    distance = 0 if algorithm == "greedy" else labels.distances[label]
    estimate = labels.estimates[label] if labels.estimates else 0
    return labels.sides[label] if labels.sides else 0, distance + estimate
