"""gridhall's solvers, today's or a clone's, by the Python that runs this. Talks like solver.js.

The arguments may be `labelled`, `diagonal` and `uncompiled`.
"""

import json
import sys
import zlib
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import find_spec
from time import process_time

if find_spec("gridhall.games"):
    from gridhall.games.maze import solvers

    if "uncompiled" in sys.argv:
        [folder] = solvers.__path__
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
    from gridhall.games.maze.grid import Grid
    from gridhall.games.maze.solvers.algorithms import solve
else:  # The first release.
    from gridhall.maze.grid import Grid
    from gridhall.maze.solvers import solve

maze = json.loads(input())
grid = Grid(tuple(map(bytes, maze["rows"])), tuple(maze["start"]), (tuple(maze["goal"]),))
for line in sys.stdin:
    began = process_time()
    trace = solve(grid, line.strip(), "diagonal" in sys.argv, "labelled" in sys.argv)
    answer = {"length": trace.length, "search": process_time() - began}
    print(json.dumps(answer | {"order": zlib.crc32(trace.visited)}), flush=True)
    del trace  # Or freeing it would count towards the next.
