"""Breadth-first search."""

from gridhall.games.maze.solvers import containers
from gridhall.games.maze.solvers.search import DOWN, LEFT, ORIGIN, RIGHT, UP, Path, Search


def breadth_first(search: Search) -> Path:
    """Visit tiles in the order found, which gives a path of the fewest steps."""
    steps, exits = search.onward(search.steps(RIGHT, UP, LEFT, DOWN)), search.exits_until_goals()
    came, labeller = search.came, search.labeller
    # Nothing leaves the queue, so it is also the record of visits.
    queue = search.visited
    queue.append(search.start)
    came[search.start], goal = ORIGIN, None
    for head in range(len(came)):  # `for tile in queue` would make a Python number of each.
        if head == len(queue):
            break
        tile = containers.item(queue, head)
        ways_out = exits[tile]
        if not ways_out and tile in search.goals:
            goal = tile
            break
        if labeller is not None:
            containers.append(labeller.made, len(queue))
        for step, way in steps[came[tile]][ways_out]:
            neighbour = tile + step
            if not came[neighbour]:
                came[neighbour] = way
                containers.append(queue, neighbour)
    if labeller is not None:
        labeller.queued(queue)
    if goal is None:
        return None
    while queue[len(queue) - 1] != goal:  # Those behind it were never visited.
        queue.pop()
    return search.path_to(goal)
