"""`breadth_first` with no labels, for when it is not compiled and lists are quicker than arrays."""

from gridhall.games.maze.solvers.search import DOWN, LEFT, ORIGIN, RIGHT, UP, Path, Search


def ring_by_ring(search: Search) -> Path:
    steps, exits = search.onward(search.steps(RIGHT, UP, LEFT, DOWN)), search.exits
    came = search.came = [0] * len(exits)
    goals, ring = set(search.goals), [search.start]
    came[search.start] = ORIGIN
    while ring and goals.isdisjoint(ring):
        search.visited.fromlist(ring)
        nearer, ring = ring, []
        for tile in nearer:
            for step, way in steps[came[tile]][exits[tile]]:
                if not came[neighbour := tile + step]:
                    came[neighbour] = way
                    ring.append(neighbour)
    for tile in ring:
        search.visited.append(tile)
        if tile in goals:
            return search.path_to(tile)
    return None
