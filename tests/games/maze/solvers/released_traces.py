"""Digests of what the solvers do on some mazes, since a stored run is only its solver's name.

Run by the Python of a clone of 21d1aa3, this prints `released_traces.json`.
"""

import json
from hashlib import sha256
from itertools import product
from random import Random

ALGORITHMS = ("bfs", "dfs", "dijkstra", "astar", "greedy", "bidirectional")
GROUNDS = {"open": [1], "walled": [0, 1, 1, 1], "costly": range(1, 10), "mixed": [0, 1, 1, 1, 2, 9]}
LABELS = ("tiles", "distances", "ranks", "made", "estimates", "sides")


def mazes(ground):
    """The rows, start and goals of each. Some have no path, or an end in a wall."""
    chance = Random(ground)

    def below(limit):
        return int(chance.random() * limit)  # Only `random` is promised to stay as it is.

    tiles = GROUNDS[ground]
    for side, goals in product((2, 3, 5, 8, 13, 21, 34, 55), (1, 1, 3, 12)):
        width, height = side, 1 + below(2 * side)
        rows = [bytes(tiles[below(len(tiles))] for _ in range(width)) for _ in range(height)]
        start, *ends = ((below(width), below(height)) for _ in range(1 + goals))
        yield tuple(rows), start, tuple(dict.fromkeys(ends))


def digests(solve, grid_type, algorithm):
    found = {}
    for ground, diagonal in product(GROUNDS, (False, True)):
        digest = sha256()
        for maze, labelled in product(mazes(ground), (False, True)):
            trace = solve(grid_type(*maze), algorithm, diagonal, labelled)
            labels = [getattr(trace.labels, name) for name in LABELS if labelled]
            digest.update(repr([trace.visited, trace.path, trace.length, *labels]).encode())
        found[ground + " diagonal" * diagonal] = digest.hexdigest()[:16]
    return found


if __name__ == "__main__":
    from gridhall.maze.grid import Grid
    from gridhall.maze.solvers import solve

    print(json.dumps({name: digests(solve, Grid, name) for name in ALGORITHMS}, indent=1))
