"""The search behind Dijkstra, A* and greedy, which differ only in what they take next."""

from array import array
from heapq import heapify, heappop, heappush, heappushpop

from gridhall.games.maze.grid import MAX_SIDE
from gridhall.games.maze.solvers.search import DOWN, LEFT, RIGHT, UP, Path, Search

TILE_MASK = (1 << (MAX_SIDE**2 - 1).bit_length()) - 1
UNREACHED = 1 << 62
CROWDED = 1024


def best_first(search: Search, estimates: "array[int] | None", *, counts_distance: bool) -> Path:
    """Ties go to the smaller estimate, and then to the tile that comes first in reading order."""
    moves, exits, goals = search.moves(RIGHT, UP, LEFT, DOWN), search.exits, search.goals
    came, visited, labeller = search.came, search.visited, search.labeller
    costs, unit, done = search.costs, search.unit, bytearray(len(exits))
    distances = array("q", [UNREACHED]) * len(exits)
    distances[search.start] = came[search.start] = 0
    # An entry is (distance + estimate, estimate, tile) as the digits of one integer, which is
    # smaller than a tuple and quicker to compare.
    per_estimate = TILE_MASK + 1
    per_distance = per_estimate * 2 * MAX_SIDE * unit if counts_distance else 0
    per_estimate += per_distance
    # The newest entry waits outside the heap, because it is often the next to be taken.
    heap, newest, crowded, path = [search.start], None, CROWDED, None
    if labeller:
        labeller.add(search.start, 0)
    while heap or newest is not None:
        tile = (heappop(heap) if newest is None else heappushpop(heap, newest)) & TILE_MASK
        newest = None
        if done[tile]:
            continue
        done[tile] = True
        visited.append(tile)
        if tile in goals:
            path = search.path_to(tile)
            break
        if labeller:
            labeller.begin_step()
        here = distances[tile]
        for step, way, stride in moves[exits[tile]]:
            if done[neighbour := tile + step]:
                continue
            distance = here + stride * costs[neighbour]
            if distance < distances[neighbour]:
                distances[neighbour], came[neighbour] = distance, way
                if newest is not None:
                    heappush(heap, newest)
                    if len(heap) > crowded:
                        crowded = _sweep(heap, done)
                newest = distance * per_distance + neighbour
                if estimates:
                    newest += estimates[neighbour] * per_estimate
                if labeller:
                    labeller.add(neighbour, distance)
    if labeller:
        labeller.weigh(estimates, unit, counts_distance=counts_distance)
    return path


def _sweep(heap: list[int], done: bytearray) -> int:
    """Drop entries that better ones have overtaken, which on open ground is nearly all of them.

    Gives the size at which to sweep again.
    """
    heap[:] = [entry for entry in heap if not done[entry & TILE_MASK]]
    heapify(heap)
    return 2 * len(heap) + CROWDED
