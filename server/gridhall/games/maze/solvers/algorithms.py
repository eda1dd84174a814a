"""The solvers. Each is deterministic, so every node finds the same trace by itself."""

from array import array
from collections import deque
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gridhall.games.maze.grid import WALL, Grid
from gridhall.games.maze.solvers.best_first import best_first
from gridhall.games.maze.solvers.breadth_first import breadth_first
from gridhall.games.maze.solvers.containers import COMPILED
from gridhall.games.maze.solvers.jump_points import jump_points
from gridhall.games.maze.solvers.level_by_level import level_by_level
from gridhall.games.maze.solvers.ring_by_ring import ring_by_ring
from gridhall.games.maze.solvers.search import DOWN, LEFT, ORIGIN, RIGHT, UP, Path, Search
from gridhall.games.maze.solvers.trace import Frontier, Trace
from gridhall.runtime.job import expect, report_progress
from gridhall.wire.refusal import Refusal


def fewest_steps(search: Search) -> Path:
    return breadth_first(search) if COMPILED or search.labeller else ring_by_ring(search)


def depth_first(search: Search) -> Path:
    """Visit the tile found last, which follows one corridor to its end before any other."""
    steps, exits, goals = search.steps(UP, DOWN, LEFT, RIGHT), search.exits, search.goals
    came, visited, labeller = search.came, search.visited, search.labeller
    done = bytearray(len(exits))
    stack, came[search.start] = array("I", [search.start]), ORIGIN
    if labeller:
        labeller.counted(search.start, search.start)
    while stack:
        if done[tile := stack.pop()]:
            continue
        done[tile] = True
        visited.append(tile)
        if tile in goals:
            return search.path_to(tile)
        if labeller:
            labeller.begin_step()
        for step, way in steps[exits[tile]]:
            if not done[neighbour := tile + step]:
                came[neighbour] = way
                stack.append(neighbour)
                if labeller:
                    labeller.counted(neighbour, tile)
    return None


def bidirectional(search: Search) -> Path:
    """Spread from the start and from the goals, a ring each in turn, until the two touch."""
    steps, exits = search.steps(RIGHT, UP, LEFT, DOWN), search.exits
    came, visited, labeller = search.came, search.visited, search.labeller
    if search.start in search.goals:
        return breadth_first(search)
    owners = bytearray(len(exits))
    rings = deque([(1, [search.start]), (2, list(search.goals))])
    for owner, ends in rings:
        for end in ends:
            owners[end], came[end] = owner, ORIGIN
            if labeller:
                labeller.counted(end, end, owner - 1)
    while rings[-1][1]:
        owner, ring = rings.popleft()
        rings.append((owner, wider := []))
        for tile in ring:
            visited.append(tile)
            if labeller:
                labeller.begin_step()
            for step, way in steps[exits[tile]]:
                if not owners[neighbour := tile + step]:
                    owners[neighbour], came[neighbour] = owner, way
                    wider.append(neighbour)
                    if labeller:
                        labeller.counted(neighbour, tile, owner - 1)
                elif owners[neighbour] != owner:
                    path = search.path_to(tile) + search.path_to(neighbour)[::-1]
                    return path if owner == 1 else path[::-1]
    return None


def dijkstra(search: Search) -> Path:
    """Visit the tile that is cheapest to reach, which gives the cheapest path."""
    return _cheapest_first(search, None)


def a_star(search: Search) -> Path:
    """Visit the tile whose whole path looks cheapest: Dijkstra's answer, from fewer tiles."""
    return _cheapest_first(search, search.estimates())


def greedy(search: Search) -> Path:
    """Visit the tile that looks nearest to a goal, whatever it cost to get there."""
    return best_first(search, search.estimates(), counts_distance=False)


def _cheapest_first(search: Search, estimates: "array[int] | None") -> Path:
    if not COMPILED and search.is_even:
        return level_by_level(search, estimates)
    estimates = estimates or array("i", [0]) * len(search.exits)
    return best_first(search, estimates, counts_distance=True)


class Solver(NamedTuple):
    walk: Callable[[Search], Path]
    frontier: Frontier
    weighted: bool = False
    """Whether costs decide which tile it visits next."""
    aims: bool = False
    """Whether it estimates the cost to a goal."""
    version: int = 1
    """Goes up whenever the same maze would give another trace."""


SOLVERS = {
    "bfs": Solver(fewest_steps, "queue"),
    "dfs": Solver(depth_first, "stack"),
    "dijkstra": Solver(dijkstra, "heap", weighted=True),
    "astar": Solver(a_star, "heap", weighted=True, aims=True),
    "greedy": Solver(greedy, "heap", aims=True),
    "bidirectional": Solver(bidirectional, "queue"),
    "jps": Solver(jump_points, "heap", aims=True),
}


def solver_named(algorithm: str) -> Solver:
    if algorithm not in SOLVERS:
        raise Refusal(
            "bad_request",
            "There is no algorithm {algorithm}. Choose one of: {known}.",
            algorithm=repr(algorithm[:32]),
            known=", ".join(SOLVERS),
        )
    return SOLVERS[algorithm]


def solve(grid: Grid, algorithm: str, diagonal: bool = False, labelled: bool = True) -> Trace:
    tiles = grid.width * grid.height
    expect(tiles * (160 if labelled else 40), seconds=tiles / (500_000 if labelled else 800_000))
    solver, search = solver_named(algorithm), Search(grid, diagonal, labelled)
    open_tiles = cache(lambda: tiles - search.costs.count(WALL))  # Most solves are never asked.
    report_progress(lambda: len(search.visited) / open_tiles())
    path = solver.walk(search) or array("I")
    length = search.cost(path) if path else None
    visited, labels = search.visited, None
    if search.labeller:
        labels = search.labeller.labels(solver.frontier, len(visited), has_estimates=solver.aims)
    return Trace(visited, path, length, labels, solver.frontier, solver.weighted)
