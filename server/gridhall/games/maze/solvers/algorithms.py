"""The solvers. Each is deterministic, so every node finds the same trace by itself."""

from array import array
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from gridhall.games.maze.grid import WALL, Grid
from gridhall.games.maze.solvers.best_first import best_first
from gridhall.games.maze.solvers.jump_points import jump_points
from gridhall.games.maze.solvers.search import DOWN, LEFT, RIGHT, UP, Path, Search
from gridhall.games.maze.solvers.trace import Frontier, Trace
from gridhall.runtime.job import expect, report_progress
from gridhall.wire.refusal import Refusal


def breadth_first(search: Search) -> Path:
    """Visit tiles in the order found, which gives a path of the fewest steps."""
    steps, exits = search.steps_onward(RIGHT, UP, LEFT, DOWN), search.exits
    came, goals, labeller = search.came, set(search.goals), search.labeller
    came[search.start] = 0
    # The queue is taken a ring at a time, so that recording tiles and looking for a goal run in C.
    ring, distance, goal = [search.start], 0, None
    if labeller:
        labeller.add_ring(ring, distance)
    while ring and goal is None:
        if not goals.isdisjoint(ring):
            goal = next(filter(goals.__contains__, ring))
            del ring[ring.index(goal) :]
        search.visited.fromlist(ring)
        wider: list[int] = []
        for tile in ring:
            if labeller:
                labeller.made.append(len(labeller.tiles) + len(wider))
            for step, way in steps[came[tile]][exits[tile]]:
                if came[neighbour := tile + step] is None:
                    came[neighbour] = way
                    wider.append(neighbour)
        ring, distance = wider, distance + 1
        if labeller:
            labeller.add_ring(ring, distance)
    if goal is None:
        return None
    search.visited.append(goal)
    return search.path_to(goal)


def depth_first(search: Search) -> Path:
    """Visit the tile found last, which follows one corridor to its end before any other."""
    steps, exits, goals = search.steps(UP, DOWN, LEFT, RIGHT), search.exits, search.goals
    came, visited, labeller = search.came, search.visited, search.labeller
    done = bytearray(len(exits))
    stack = array("I", [search.start])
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
            owners[end], came[end] = owner, 0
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
    return best_first(search, None, counts_distance=True)


def a_star(search: Search) -> Path:
    """Visit the tile whose whole path looks cheapest: Dijkstra's answer, from fewer tiles."""
    return best_first(search, search.estimates(), counts_distance=True)


def greedy(search: Search) -> Path:
    """Visit the tile that looks nearest to a goal, whatever it cost to get there."""
    return best_first(search, search.estimates(), counts_distance=False)


class Solver(NamedTuple):
    walk: Callable[[Search], Path]
    frontier: Frontier
    weighted: bool = False
    """Whether costs decide which tile it visits next."""
    version: int = 1
    """Goes up whenever the same maze would give another trace."""


SOLVERS = {
    "bfs": Solver(breadth_first, "queue"),
    "dfs": Solver(depth_first, "stack"),
    "dijkstra": Solver(dijkstra, "heap", weighted=True),
    "astar": Solver(a_star, "heap", weighted=True),
    "greedy": Solver(greedy, "heap"),
    "bidirectional": Solver(bidirectional, "queue"),
    "jps": Solver(jump_points, "heap"),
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
    open_tiles = tiles - search.costs.count(WALL)
    report_progress(lambda: len(search.visited) / open_tiles)
    path = solver.walk(search) or array("I")
    length = search.cost(path) if path else None
    labels = (
        search.labeller.labels(solver.frontier, len(search.visited)) if search.labeller else None
    )
    return Trace(search.visited, path, length, labels, solver.frontier, solver.weighted)
