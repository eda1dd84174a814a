"""The solvers. Each is deterministic, so every node finds the same trace by itself."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from gridhall.maze.grid import Grid
from gridhall.maze.search import DOWN, LEFT, RIGHT, UP, Search
from gridhall.maze.trace import Trace
from gridhall.refusal import Refusal


def breadth_first(search: Search) -> int | None:
    """Visit tiles in the order found, which gives a path of the fewest steps."""
    moves, costs = search.moves(RIGHT, UP, LEFT, DOWN), search.costs
    unseen = bytearray(costs)
    unseen[search.start] = False
    queue = deque([search.start])
    while queue:
        tile = queue.popleft()
        distance = search.visit(tile)
        if tile in search.goals:
            return tile
        for step, side, other_side in moves:
            if unseen[neighbour := tile + step] and costs[tile + side] and costs[tile + other_side]:
                unseen[neighbour] = False
                search.reach(neighbour, tile, distance + 1)
                queue.append(neighbour)
    return None


def depth_first(search: Search) -> int | None:
    """Visit the tile found last, which follows one corridor to its end before any other."""
    moves, costs = search.moves(UP, DOWN, LEFT, RIGHT), search.costs
    unseen = bytearray(costs)
    stack = [search.start]
    while stack:
        tile = stack.pop()
        if not unseen[tile]:
            continue
        unseen[tile] = False
        distance = search.visit(tile)
        if tile in search.goals:
            return tile
        for step, side, other_side in moves:
            if unseen[neighbour := tile + step] and costs[tile + side] and costs[tile + other_side]:
                search.reach(neighbour, tile, distance + 1)
                stack.append(neighbour)
    return None


class Solver(NamedTuple):
    walk: Callable[[Search], int | None]
    """Search, and give the goal that was reached."""
    version: int = 1
    """Goes up whenever the same maze would give another trace."""


SOLVERS = {
    "bfs": Solver(breadth_first),
    "dfs": Solver(depth_first),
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
    search = Search(grid, diagonal)
    return search.trace(solver_named(algorithm).walk(search), labelled)
