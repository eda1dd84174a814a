"""All that takes memory at once, and small work beside large."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import suppress
from io import BytesIO
from time import perf_counter
from typing import Any

from msgspec import msgpack
from PIL import Image

from bench import servers
from bench.archive import packed_games, store_copies
from bench.method import Arena, Plan
from bench.rows.drawing import PEOPLE, Studio
from bench.table import Line
from gridhall.load.client import GridhallClient
from gridhall.runtime.settings import MIB
from gridhall.wire.refusal import Refusal

GAMES, PHOTOS, SIDE = 200_000, 4, 2048
RUNS = [(algorithm, speed) for algorithm in ("bfs", "bfs", "dfs", "dijkstra") for speed in (0, 100)]
"""A slow run needs its trace for hours."""
STROKES_A_SECOND = 10
"""For each person. Any more, and on two cores the solvers would hardly get a turn."""
PHOTO = (4032, 3024)
PATIENCE_SECONDS = 600
SETTLE_SECONDS = 13


class Person(GridhallClient):
    def __init__(self, url: str) -> None:
        super().__init__(url, self._fail)
        self._heard = defaultdict[str, asyncio.Event](asyncio.Event)

    def _fail(self, refusal: Refusal) -> None:
        for future in self._awaited.values():
            if not future.done():
                future.set_exception(refusal)

    def receive(self, frame: bytes) -> None:
        self._heard[msgpack.decode(frame)["type"]].set()
        super().receive(frame)

    async def hear(self, message_type: str) -> None:
        await asyncio.wait_for(self._heard[message_type].wait(), PATIENCE_SECONDS)

    async def in_room(self, request_type: str, **fields: Any) -> None:
        await self.ask({"type": request_type, "room": self.room, **fields})


async def _arrive(arena: Arena, node: servers.Server, side: int = 0) -> Person:
    person = Person(node.url)
    await person.connect()
    arena.callback(person.wire.close)
    if side:
        maze = {"type": "create", "kind": "maze", "settings": {"width": side, "height": side}}
        await person.join((await person.ask(maze))["room"], 0)
    return person


async def small_server(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """Memory with 200,000 games stored, a class drawing, photo imports and large solves."""
    node, count = await arena.start(servers.gridhall()), plan.size(GAMES)
    async with Arena(plan) as playing:
        tally = await (await playing.seat(node, games=20)).crowd.play(moves=5000)
    games, before = await packed_games(node.redis_url), node.redis_figure("used_memory")
    await asyncio.to_thread(store_copies, node.redis_url, games, count)
    while node.redis_figure("aof_rewrite_in_progress"):  # noqa: ASYNC110 (Redis tells nobody)
        await asyncio.sleep(0.2)
    each = (node.redis_figure("used_memory") - before) / count
    work = f"a packed game of {tally.moves / tally.games:.0f} moves, with its places in lists"
    yield Line(f"Redis's memory for {work}", "bytes", [each], target=1500)

    studio = Studio(node, plan.size(PEOPLE))
    arena.callback(studio.close)
    await studio.open()
    photo = BytesIO()
    Image.merge("RGB", [Image.effect_noise(PHOTO, 12)] * 3).save(photo, "JPEG", quality=85)
    importers = [await _arrive(arena, node) for _ in range(PHOTOS)]
    solvers = [await _arrive(arena, node, SIDE) for _ in RUNS]

    async def solve(person: Person, algorithm: str, speed: int) -> None:
        await person.in_room("solve", algorithm=algorithm, speed=speed)
        await person.hear("steps" if speed else "solved")

    async def import_photo(person: Person) -> None:
        """As the page does: it first learns that the photo must be scaled."""
        read = {"type": "read_maze", "data": photo.getvalue()}
        with suppress(Refusal):
            await person.ask(read)
        await person.ask(read | {"scale": 2})

    async def draw() -> None:
        while not all_work.done():
            await studio.draw(1, STROKES_A_SECOND)

    at_rest = peak = node.total_resident_bytes()
    all_work = asyncio.gather(
        *(solve(person, *run) for person, run in zip(solvers, RUNS, strict=True)),
        *map(import_photo, importers),
    )
    drawing = asyncio.create_task(draw())
    while not all_work.done():
        peak = max(peak, node.total_resident_bytes())
        await asyncio.sleep(0.05)
    await asyncio.gather(all_work, drawing)
    await asyncio.sleep(SETTLE_SECONDS)
    work = f"Node, workers and Redis, with {count:,} games"
    yield Line(f"{work}: before the work", "MiB", [at_rest / MIB])
    yield Line(f"{work}: at the peak", "MiB", [peak / MIB], target=700)
    yield Line(f"{work}: {SETTLE_SECONDS} s after", "MiB", [node.total_resident_bytes() / MIB])


async def neighbours(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """An export beside three comparisons, all of 2048×2048 mazes."""
    node = await arena.start(servers.gridhall())
    *comparers, exporter = [await _arrive(arena, node, SIDE) for _ in range(4)]
    for person in comparers:
        person.tell({"type": "compare", "room": person.room, "diagonal": True})
        await person.hear("progress")
    for file_format in ("text", "png"):
        seconds = []
        for _ in range(plan.rounds):
            began = perf_counter()
            await exporter.in_room("export_maze", format=file_format)
            seconds.append(perf_counter() - began)
        yield Line(f"An export as {file_format} beside three comparisons", "s", seconds, target=1)
