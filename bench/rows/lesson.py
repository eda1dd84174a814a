"""A class posts its entries all at once, beside other games."""

import asyncio
import json
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from urllib.request import ProxyHandler, Request, build_opener

from msgspec.structs import asdict

from bench import servers
from bench.method import Arena, Plan
from bench.table import Line
from gridhall.games.maze.generators import generate
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.load.client import GridhallClient
from gridhall.load.tally import milliseconds

PUPILS, SIDE = 40, 512
OTHER_GAMES, OTHER_PACE = 50, 200
SPELL_SECONDS = 0.5
PATIENCE_SECONDS = 150


async def lesson(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """40 entries on a 512×512 maze: how soon they are checked, and what that costs other games."""
    node = await arena.start(servers.gridhall())
    others = await arena.seat(node, games=plan.size(OTHER_GAMES))
    pupils = [GridhallClient(node.url, others.crowd.fail) for _ in range(plan.size(PUPILS))]
    for pupil in pupils:
        await pupil.connect()
        arena.callback(pupil.wire.close)
    grid = generate("scatter", SIDE, SIDE, seed=1)
    trace = solve(grid, "bfs", labelled=False)
    visited, path = (list(map(grid.point, tiles)) for tiles in (trace.visited, trace.path))
    body = json.dumps({"name": "BFS", "revision": 1, "visited": visited, "path": path}).encode()
    create = {"type": "create", "kind": "maze", "settings": {"board": asdict(grid.pack())}}
    threads = arena.enter_context(ThreadPoolExecutor(len(pupils)))
    opener = build_opener(ProxyHandler({}))

    def post(room: str, key: str) -> float:
        request = Request(f"{node.url}/r/{room}/entries", body, {"Authorization": f"Bearer {key}"})
        with opener.open(request, timeout=PATIENCE_SECONDS) as response:
            if not json.load(response)["optimal"]:
                raise OSError("the shortest path was not judged the cheapest")
        return perf_counter()

    alone, delays, waits = [], [], []
    for _ in range(plan.rounds):
        room = (await pupils[0].ask(create))["room"]
        keys = [(await each.ask({"type": "entry_key", "room": room}))["key"] for each in pupils]
        quiet = await others.play(seconds=plan.seconds, rate=OTHER_PACE)
        alone.append(milliseconds(quiet.tally.to_opponent)["p99"])

        began, moves = perf_counter(), list[float]()
        posts = asyncio.gather(*(asyncio.wrap_future(threads.submit(post, room, k)) for k in keys))
        while not posts.done():
            moves += (await others.play(seconds=SPELL_SECONDS, rate=OTHER_PACE)).tally.to_opponent
        waits.append(max(await posts) - began)
        delays.append(milliseconds(moves)["p99"])
    work = f"{len(pupils)} entries of {len(visited):,} tiles on {SIDE}×{SIDE}"
    yield Line(f"{work}: until the last verdict", "s", waits)
    yield Line(f"{work}: p99 of other games' moves before", "ms", alone)
    yield Line(f"{work}: p99 of other games' moves meanwhile", "ms", delays, target=20)
