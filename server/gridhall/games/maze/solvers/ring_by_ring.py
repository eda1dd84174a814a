"""`breadth_first` with no labels, for when it is not compiled and lists are quicker than arrays."""

from gridhall.games.maze.solvers.search import DOWN, LEFT, ORIGIN, RIGHT, UP, Path, Search


def ring_by_ring(search: Search) -> Path:
    steps, exits = search.onward(search.steps(RIGHT, UP, LEFT, DOWN)), search.exits
    came: list[int] = [False] * len(exits)  # Python tests this sooner than it does a 0.
    search.came, came[search.start] = came, ORIGIN
    goals, visited, ring = set(search.goals), search.visited, [search.start]
    while ring and goals.isdisjoint(ring):
        visited.fromlist(ring)
        nearer, ring = ring, []
        for tile in nearer:
            for step, way in steps[came[tile]][exits[tile]]:
                if not came[neighbour := tile + step]:
                    came[neighbour] = way
                    ring.append(neighbour)
    for tile in ring:
        visited.append(tile)
        if tile in goals:
            return search.path_to(tile)
    return None
