"""BFS and A* beside other libraries, on the longest scenario of a Moving AI map."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from subprocess import PIPE
from time import perf_counter, process_time
from typing import NamedTuple, TypeAlias

from bench.method import Arena, Plan, alternate
from bench.nodejs import node_folder
from bench.servers import PEERS, PEERS_PYTHON
from bench.table import Line
from gridhall.games.maze.formats.read import read_maze
from gridhall.games.maze.formats.scen import read_scenarios
from gridhall.games.maze.formats.sketch import Doubts
from gridhall.games.maze.grid import Grid
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.wire.refusal import Refusal

ALGORITHMS = {"bfs": "BFS", "astar": "A*"}


class Solved(NamedTuple):
    length: float | None
    search: float
    reset: float = 0
    """CPU seconds to make the grid fit for another search."""


Solver: TypeAlias = Callable[[str], Awaitable[Solved]]


async def solvers(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """BFS and A* beside PathFinding.js, python-pathfinding and scipy."""
    scenarios = plan.maze.with_name(f"{plan.maze.name}.scen")
    if not (plan.maze.is_file() and scenarios.is_file()):
        print(f"Skipped: it needs {plan.maze} and its .scen. See --maze.", file=sys.stderr)
        return
    longest = max(read_scenarios(scenarios.read_bytes())[0], key=lambda each: each.length)
    rows = read_maze(plan.maze.read_bytes(), Doubts()).rows
    grid = Grid(tuple(rows), longest.start, (longest.goal,))
    contenders: list[Solver] = [
        partial(_ours, grid, False),
        partial(_ours, grid, True),
        await _peer(arena, grid, node_folder() / "node", PEERS / "solver.js"),
        await _peer(arena, grid, PEERS_PYTHON, PEERS / "solver.py", "pathfinding"),
        await _peer(arena, grid, PEERS_PYTHON, PEERS / "solver.py", "scipy"),
    ]
    for solver in contenders:
        began = perf_counter()
        while perf_counter() - began < plan.warm_up:
            for algorithm in ALGORITHMS:
                await solver(algorithm)

    for algorithm, name in ALGORITHMS.items():
        results = await alternate(2 * plan.rounds, contenders, partial(_run, algorithm))
        if len({each.length for rounds in results for each in rounds}) != 1:
            raise Refusal("unavailable", "The solvers disagree on the shortest path's length.")
        ours, labelled, js, python, scipy = (
            [1000 * one.search for one in each] for each in results
        )
        cloned = [1000 * (each.search + each.reset) for each in results[2]]
        work = f"{name} on `{plan.maze.stem}`, longest scenario: CPU"
        yield Line(work, "ms", ours, "PathFinding.js", js, target=1)
        yield Line(work, "ms", ours, "PathFinding.js with its grid's copy", cloned)
        yield Line(work, "ms", ours, "python-pathfinding", python, target=1 / 4)
        yield Line(work, "ms", ours, "scipy", scipy, stretch=2)
        yield Line(f"{work}, with the labels that a page shows", "ms", labelled)


async def _run(algorithm: str, solver: Solver) -> Solved:
    return await solver(algorithm)


async def _ours(grid: Grid, labelled: bool, algorithm: str) -> Solved:
    began = process_time()
    trace = solve(grid, algorithm, labelled=labelled)
    return Solved(trace.length, process_time() - began)


async def _peer(arena: Arena, grid: Grid, *command: str | Path) -> Solver:
    process = await asyncio.create_subprocess_exec(*map(str, command), stdin=PIPE, stdout=PIPE)
    questions, answers = process.stdin, process.stdout
    assert questions is not None
    assert answers is not None
    arena.push_async_callback(process.wait)
    arena.callback(questions.close)
    maze = {"rows": list(map(list, grid.rows)), "start": grid.start, "goal": grid.goals[0]}
    questions.write(f"{json.dumps(maze)}\n".encode())

    async def ask(algorithm: str) -> Solved:
        questions.write(f"{algorithm}\n".encode())
        return Solved(**json.loads(await answers.readline()))

    await ask("bfs")  # Its start is no part of its warm-up.
    return ask
