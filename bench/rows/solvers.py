"""BFS and A* beside other libraries and other commits, mostly on a Moving AI map."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from itertools import chain
from pathlib import Path
from random import Random
from subprocess import PIPE
from time import perf_counter
from typing import NamedTuple, TypeAlias

from bench.method import Arena, Plan, alternate
from bench.nodejs import node_folder
from bench.servers import PEERS, PEERS_PYTHON
from bench.table import Line
from gridhall.games.maze.formats.read import read_maze
from gridhall.games.maze.formats.scen import read_scenarios
from gridhall.games.maze.formats.sketch import Doubts
from gridhall.games.maze.grid import MAX_COST, OPEN, Grid
from gridhall.wire.refusal import Refusal

ALGORITHMS = {"bfs": "BFS", "astar": "A*"}
GRIDHALL = PEERS / "gridhall_solver.py"


class Solved(NamedTuple):
    length: float | None
    search: float
    reset: float = 0
    """CPU seconds to make the grid fit for another search."""
    order: int | None = None
    """From gridhall, a checksum of the tiles that it visited."""


Solver: TypeAlias = Callable[[str], Awaitable[Solved]]


async def solvers(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """BFS and A* beside PathFinding.js, python-pathfinding and scipy."""
    if not (grid := _longest_scenario(plan)):
        return
    contenders = [
        await _start(arena, grid, sys.executable, GRIDHALL),
        await _start(arena, grid, node_folder() / "node", PEERS / "solver.js"),
        await _start(arena, grid, PEERS_PYTHON, PEERS / "solver.py", "pathfinding"),
        await _start(arena, grid, PEERS_PYTHON, PEERS / "solver.py", "scipy"),
    ]
    for solver in contenders:
        began = perf_counter()
        while perf_counter() - began < plan.warm_up:
            for algorithm in ALGORITHMS:
                await solver(algorithm)

    for (algorithm, name), most in zip(ALGORITHMS.items(), (2, 1), strict=True):
        results = await _compare(2 * plan.rounds, contenders, algorithm)
        ours, js, python, scipy = map(_milliseconds, results)
        cloned = [1000 * (each.search + each.reset) for each in results[1]]
        work = f"{name} on `{plan.maze.stem}`, longest scenario: CPU"
        yield Line(work, "ms", ours, "PathFinding.js", js, target=1)
        yield Line(work, "ms", ours, "PathFinding.js with its grid's copy", cloned)
        yield Line(work, "ms", ours, "python-pathfinding", python, target=1 / 4)
        yield Line(work, "ms", ours, "scipy", scipy, target=most, stretch=most / 2)


async def searches(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """Large searches, with labels or on costly ground, compiled and not, beside each clone."""
    if not (maze := _longest_scenario(plan)):
        return
    side, chance = plan.size(1024), Random(1)
    rows = tuple(bytes(chance.choices(range(OPEN, MAX_COST + 1), k=side)) for _ in range(side))
    costly = Grid(rows, (0, 0), ((side - 1, side - 1),))
    cases: list[tuple[str, Grid, str, list[str], tuple[float, ...]]] = [
        (
            f"A* with diagonals across {side}×{side} costly ground",
            costly,
            "astar",
            ["diagonal"],
            (1 / 4, 1 / 10),
        )
    ]
    for algorithm, name in ALGORITHMS.items():
        work = f"{name} on `{plan.maze.stem}`"
        cases.append((work, maze, algorithm, [], ()))
        cases.append((f"{work}, with a page's labels", maze, algorithm, ["labelled"], (1 / 4,)))

    for work, grid, algorithm, options, targets in cases:
        contenders = [
            await _start(arena, grid, sys.executable, GRIDHALL, *options, "uncompiled"),
            *[await _start(arena, grid, python, GRIDHALL, *options) for python in plan.pythons],
        ]
        results = await _compare(2 * plan.rounds, contenders, algorithm)
        uncompiled, ours, *clones = map(_milliseconds, results)
        for line in (
            *plan.beside_clones(f"{work}: CPU", "ms", [ours, *clones], *targets),
            *plan.beside_clones(f"{work}: CPU with no compiler", "ms", [uncompiled, *clones], 1),
        ):
            yield line


def _longest_scenario(plan: Plan) -> Grid | None:
    scenarios = plan.maze.with_name(f"{plan.maze.name}.scen")
    if not (plan.maze.is_file() and scenarios.is_file()):
        print(f"Skipped: it needs {plan.maze} and its .scen. See --maze.", file=sys.stderr)
        return None
    longest = max(read_scenarios(scenarios.read_bytes())[0], key=lambda each: each.length)
    rows = read_maze(plan.maze.read_bytes(), Doubts()).rows
    return Grid(tuple(rows), longest.start, (longest.goal,))


async def _compare(rounds: int, contenders: list[Solver], algorithm: str) -> list[list[Solved]]:
    results = await alternate(rounds, contenders, lambda solver: solver(algorithm))
    answers = list(chain.from_iterable(results))
    if len({each.length for each in answers}) != 1:
        raise Refusal("unavailable", "The solvers disagree on the shortest path's length.")
    if len({each.order for each in answers} - {None}) != 1:
        raise Refusal("unavailable", "The solvers disagree on the order of visits.")
    return results


def _milliseconds(rounds: list[Solved]) -> list[float]:
    return [1000 * each.search for each in rounds]


async def _start(arena: Arena, grid: Grid, *command: str | Path) -> Solver:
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
