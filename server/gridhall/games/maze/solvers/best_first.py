"""The search behind Dijkstra, A* and greedy, which differ only in what they take next."""

from array import array

from gridhall.games.maze.solvers import containers
from gridhall.games.maze.solvers.search import DOWN, LEFT, ORIGIN, RIGHT, UP, Path, Search

VISITED = -1
"""In place of a distance, so that nothing improves on it."""
UNREACHED = 1 << 62


def best_first(search: Search, estimates: "array[int]", counts_distance: bool) -> Path:
    """Ties go to the smaller estimate, and then to the tile that comes first in reading order."""
    moves, exits = search.onward(search.moves(RIGHT, UP, LEFT, DOWN)), search.exits_until_goals()
    came, costs, visited, labeller = search.came, search.costs, search.visited, search.labeller
    distances = array("q", [UNREACHED]) * len(exits)
    tile = search.start
    distances[tile], came[tile] = 0, ORIGIN
    frontier = containers.Heap(len(exits))
    frontier.push(tile, 0, 0)
    if labeller is not None:
        labeller.weighed(tile, 0, 0, estimates[tile])
    while (tile := frontier.pop()) >= 0:
        containers.append(visited, tile)
        ways_out = exits[tile]
        if not ways_out and tile in search.goals:
            return search.path_to(tile)
        if labeller is not None:
            labeller.begin_step()
        here, distances[tile] = distances[tile], VISITED
        for step, way, stride in moves[came[tile]][ways_out]:
            neighbour = tile + step
            distance = here + stride * costs[neighbour]
            if distance < distances[neighbour]:
                distances[neighbour], came[neighbour] = distance, way
                estimate = estimates[neighbour]
                priority = distance + estimate if counts_distance else estimate
                frontier.push(neighbour, priority, estimate)
                if labeller is not None:
                    labeller.weighed(neighbour, distance, priority, estimate)
    return None
