"""The solvers. Each is deterministic, so every node finds the same trace by itself."""

from array import array
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from gridhall.maze.best_first import best_first
from gridhall.maze.grid import Grid
from gridhall.maze.search import DOWN, LEFT, RIGHT, UP, Path, Search
from gridhall.maze.trace import Frontier, Trace
from gridhall.refusal import Refusal


def breadth_first(search: Search) -> Path:
    """Visit tiles in the order found, which gives a path of the fewest steps."""
    steps, exits, goals = search.steps(RIGHT, UP, LEFT, DOWN), search.exits, search.goals
    parents, visited, labeller = search.parents, search.visited, search.labeller
    seen = bytearray(len(exits))
    seen[search.start] = True
    queue = deque([search.start])
    if labeller:
        labeller.counted(search.start, search.start)
    while queue:
        visited.append(tile := queue.popleft())
        if tile in goals:
            return search.path_to(tile)
        for step in steps[exits[tile]]:
            if not seen[neighbour := tile + step]:
                seen[neighbour] = True
                parents[neighbour] = tile
                queue.append(neighbour)
                if labeller:
                    labeller.counted(neighbour, tile)
    return None


def depth_first(search: Search) -> Path:
    """Visit the tile found last, which follows one corridor to its end before any other."""
    steps, exits, goals = search.steps(UP, DOWN, LEFT, RIGHT), search.exits, search.goals
    parents, visited, labeller = search.parents, search.visited, search.labeller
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
        for step in steps[exits[tile]]:
            if not done[neighbour := tile + step]:
                parents[neighbour] = tile
                stack.append(neighbour)
                if labeller:
                    labeller.counted(neighbour, tile)
    return None


def bidirectional(search: Search) -> Path:
    """Spread from the start and from the goals, a ring each in turn, until the two touch."""
    steps, exits = search.steps(RIGHT, UP, LEFT, DOWN), search.exits
    parents, visited, labeller = search.parents, search.visited, search.labeller
    if search.start in search.goals:
        return breadth_first(search)
    owners = bytearray(len(exits))
    rings = deque([(1, [search.start]), (2, list(search.goals))])
    for owner, ends in rings:
        for end in ends:
            owners[end], parents[end] = owner, end
            if labeller:
                labeller.counted(end, end, owner - 1)
    while rings[-1][1]:
        owner, ring = rings.popleft()
        rings.append((owner, wider := []))
        for tile in ring:
            visited.append(tile)
            for step in steps[exits[tile]]:
                if not owners[neighbour := tile + step]:
                    owners[neighbour], parents[neighbour] = owner, tile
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
    solver, search = solver_named(algorithm), Search(grid, diagonal, labelled)
    path = solver.walk(search) or array("I")
    length = search.cost(path) if path else None
    labels = search.labeller.labels(solver.frontier) if search.labeller else None
    return Trace(search.visited, path, length, labels, solver.frontier, solver.weighted)
