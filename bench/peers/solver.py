"""python-pathfinding or scipy, as the argument says. Talks like solver.js."""

import json
import sys
from time import process_time

import numpy as np
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder
from scipy.sparse import csgraph, csr_array


class Pathfinding:
    def __init__(self, rows: list[list[int]], start: list[int], goal: list[int]) -> None:
        self.grid = Grid(matrix=rows)
        self.ends = self.grid.node(*start), self.grid.node(*goal)

    def reset(self) -> None:
        self.grid.cleanup()
        self.grid.dirty = False  # Or the search would clean it again.

    def search(self, algorithm: str) -> int:
        finder = BreadthFirstFinder() if algorithm == "bfs" else AStarFinder()
        path, _steps = finder.find_path(*self.ends, self.grid)
        return len(path) - 1


class Scipy:
    """It has no A*, so Dijkstra stands in. Neither of its searches can stop at a goal."""

    def __init__(self, rows: list[list[int]], start: list[int], goal: list[int]) -> None:
        free = np.array(rows, dtype=bool)
        tiles = np.arange(free.size, dtype=np.int32).reshape(free.shape)
        across, down = tiles[:, :-1][free[:, :-1] & free[:, 1:]], tiles[:-1][free[:-1] & free[1:]]
        ends = np.concatenate([across, down]), np.concatenate([across + 1, down + free.shape[1]])
        one_way = csr_array((np.ones(len(ends[0])), ends), shape=(free.size, free.size))
        self.graph = (one_way + one_way.T).tocsr()
        self.start, self.goal = (tiles[y, x] for x, y in (start, goal))

    def reset(self) -> None:
        """A search leaves the graph as it was."""

    def search(self, algorithm: str) -> int:
        if algorithm == "bfs":
            _, parents = csgraph.breadth_first_order(self.graph, self.start)
        else:
            _, parents = csgraph.dijkstra(self.graph, indices=self.start, return_predecessors=True)
        length, tile = 0, self.goal
        while tile != self.start:
            length, tile = length + 1, parents[tile]
        return length


solver = {"pathfinding": Pathfinding, "scipy": Scipy}[sys.argv[1]](**json.loads(input()))
for line in sys.stdin:
    began = process_time()
    solver.reset()
    ready = process_time()
    length = solver.search(line.strip())
    answer = {"length": length, "search": process_time() - ready, "reset": ready - began}
    print(json.dumps(answer), flush=True)
