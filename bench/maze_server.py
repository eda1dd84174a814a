"""What a large maze costs its neighbours, and what a long past costs a maze.

From the repository's root: python -m bench.maze_server
It starts a Redis and nodes of its own on loopback, and stops them.
"""

import argparse
import asyncio
import random
import statistics
import time
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing import get_context
from typing import Any
from uuid import uuid4

from msgspec import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from bench.servers import Server, gridhall

MOVE_SECONDS = 0.005
QUIET_SECONDS = 3
LONGEST_SECONDS = 600
PIPELINED = 100
LOADS = 7


class Caller:
    """Unlike the tests' client it keeps nothing, so a long run does not slow it down."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    async def send(self, type: str, **fields: Any) -> None:
        await self._socket.send(msgpack.encode({"type": type, "id": uuid4().hex, **fields}))

    async def next(self, type: str) -> Any:
        while (message := msgpack.decode(await self._socket.recv(decode=False)))["type"] != type:
            if message["type"] == "error":
                raise RuntimeError(message["message"])
        return message

    async def ask(self, type: str, **fields: Any) -> Any:
        await self.send(type, **fields)
        return await self.next("ok")

    async def enter_new(self, kind: str, **settings: Any) -> str:
        room: str = (await self.ask("create", kind=kind, settings=settings))["room"]
        await self.ask("join", room=room, role="player")
        return room


@asynccontextmanager
async def calling(url: str) -> AsyncIterator[Caller]:
    address, subprotocols = url.replace("http", "ws", 1) + "/ws", [Subprotocol("gridhall.v1")]
    opening = connect(address, subprotocols=subprotocols, max_size=None, proxy=None)
    async with asyncio.timeout(LONGEST_SECONDS), opening as socket:
        caller = Caller(socket)
        await caller.ask("hello")
        yield caller


async def time_moves(url: str, until: "asyncio.Future[Any]") -> list[float]:
    """Milliseconds from each move to its `ok`."""
    times: list[float] = []
    # Four rows of alternating stones hold no five.
    points = [(x, y) for y in range(4) for x in range(26)]
    async with calling(url) as black, calling(url) as white:
        while True:
            room = await black.enter_new("gomoku", width=26, height=26)
            await white.ask("join", room=room, role="player")
            for number, point in enumerate(points):
                if until.done():
                    until.result()
                    return times
                began = time.perf_counter()
                await (black, white)[number % 2].ask("move", room=room, at=point)
                times.append((time.perf_counter() - began) * 1000)
                await asyncio.sleep(MOVE_SECONDS)
            for player in (black, white):
                await player.ask("leave", room=room)


def import_and_solve(url: str, side: int) -> None:
    """Runs in a process of its own, so that reading megabytes delays no move in this one."""

    async def work() -> None:
        chance = random.Random(1)
        rows = ["".join(chance.choices(".#", (4, 1), k=side)) for _ in range(side)]
        rows[0] = "S" + "." * (side - 1)
        text = "\n".join(row[:-1] + "." for row in rows)[:-1] + "G"
        async with calling(url) as drawer:
            room = await drawer.enter_new("maze")
            board = (await drawer.ask("read_maze", data=text.encode()))["board"]
            await drawer.ask("replace", room=room, board=board)
            await drawer.ask("solve", room=room, algorithm="bfs", speed=0)
            if (await drawer.next("solved"))["length"] is None:
                raise RuntimeError("the maze has no path, so little of it was searched")
            await drawer.ask("paint", room=room, cells=[(1, 1)], tile=5)
            for request in ("clear", "undo", "undo", "undo", "redo"):
                await drawer.ask(request, room=room)

    asyncio.run(work())


async def measure_neighbours(url: str, side: int) -> None:
    def report(name: str, times: list[float]) -> None:
        p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
        print(
            f"{name}: {len(times)} moves, median {statistics.median(times):.1f} ms,"
            f" p99 {p99:.1f} ms, slowest {max(times):.1f} ms"
        )

    report("alone", await time_moves(url, asyncio.ensure_future(asyncio.sleep(QUIET_SECONDS))))
    with ProcessPoolExecutor(1, get_context("spawn")) as other:
        work = asyncio.wrap_future(other.submit(import_and_solve, url, side))
        report(f"while {side}×{side} is imported, solved and undone", await time_moves(url, work))


async def draw(url: str, side: int, strokes: int) -> tuple[str, Any]:
    """A maze with that many strokes behind it, and its board."""
    chance = random.Random(2)
    async with calling(url) as drawer:
        room = await drawer.enter_new("maze", width=side, height=side)
        for done in range(0, strokes, PIPELINED):
            batch = range(min(PIPELINED, strokes - done))
            for _ in batch:
                x, y = chance.randrange(side - 4), chance.randrange(side)
                cells = [(x + along, y) for along in range(4)]
                await drawer.send("paint", room=room, cells=cells, tile=chance.randrange(2))
            for _ in batch:
                await drawer.next("ok")
        return room, (await drawer.ask("copy", room=room))["settings"]["board"]


async def time_load(url: str, room: str) -> tuple[float, float]:
    """Milliseconds to the snapshot, and then for the first stroke."""
    async with calling(url) as drawer:
        began = time.perf_counter()
        await drawer.ask("join", room=room, role="player")
        await drawer.next("snapshot")
        loaded = time.perf_counter()
        await drawer.ask("paint", room=room, cells=[(1, 1)], tile=5)
        return (loaded - began) * 1000, (time.perf_counter() - loaded) * 1000


async def measure_loading(server: Server, side: int, strokes: int) -> None:
    old, board = await draw(server.url, side, strokes)
    async with calling(server.url) as owner:
        fresh, warm_up = [await owner.enter_new("maze", board=board) for _ in range(2)]
    times: dict[str, list[tuple[float, float]]] = {warm_up: [], fresh: [], old: []}
    for _ in range(LOADS):
        async with gridhall(beside=server) as cold:
            for room, taken in times.items():
                taken.append(await time_load(cold.url, room))
    for name, room in (("fresh", fresh), (f"after {strokes:,} strokes", old)):
        load, stroke = map(statistics.median, zip(*times[room], strict=True))
        print(
            f"{side}×{side} {name}, median of {LOADS}:"
            f" load from Redis {load:.1f} ms, first stroke {stroke:.1f} ms"
        )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=2048, help="of the imported maze")
    parser.add_argument("--drawn-side", type=int, default=512, help="of the maze that is drawn on")
    parser.add_argument("--strokes", type=int, default=100_000)
    parser.add_argument("--only", choices=("neighbours", "loading"))
    options = parser.parse_args()
    async with gridhall() as server:
        if options.only != "loading":
            await measure_neighbours(server.url, options.side)
        if options.only != "neighbours":
            await measure_loading(server, options.drawn_side, options.strokes)


if __name__ == "__main__":
    asyncio.run(main())
