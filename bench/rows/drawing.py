"""A class draws in one maze."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from functools import partial
from random import Random
from time import perf_counter

from bench import servers
from bench.method import Arena, Plan, Reading, alternate, metered
from bench.table import Line
from gridhall.load.client import GridhallClient, Message
from gridhall.load.crowd import PATIENCE_SECONDS, TICK_SECONDS
from gridhall.load.tally import Tally, milliseconds
from gridhall.wire.refusal import Refusal

PEOPLE, SIDE = 40, 128
STROKES_A_SECOND, CELLS_A_STROKE, STROKES_A_DRAG = 30, 3, 30


async def drawing(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """Forty people drag walls and floors across one maze, with their pointers showing."""
    people, studios = plan.size(PEOPLE), []
    for python in plan.pythons:
        studios.append(studio := Studio(await arena.start(servers.gridhall(python=python)), people))
        arena.callback(studio.close)
        await asyncio.wait_for(studio.open(), PATIENCE_SECONDS)
        await studio.draw(plan.warm_up)

    for rate, targets in ((STROKES_A_SECOND, (0.25, 0.1)), (STROKES_A_SECOND // 2, (0.3,))):
        readings = await alternate(plan.rounds, studios, partial(_round, plan.seconds, rate))
        work = f"{people} people draw {rate} strokes a second each"
        delays = [milliseconds(each.tally.to_everyone)["p99"] for each in readings[0]]
        yield Line(f"{work}: p99 to everyone", "ms", delays, target=60)
        for name, meter, bounds in (("node", "node", targets), ("Redis's", "redis", ())):
            shares = [
                [100 * getattr(one, meter) / one.seconds for one in each] for each in readings
            ]
            for line in plan.beside_clones(
                f"{work}: {name} CPU, of one core", "%", shares, *bounds
            ):
                yield line


async def _round(seconds: float, rate: int, studio: "Studio") -> Reading:
    return await metered([studio.node], studio.draw(seconds, rate))


class Studio:
    def __init__(self, node: servers.Server, people: int) -> None:
        self.node = node
        self.tally = Tally()
        self.failures: list[Refusal] = []
        self.painters = [Painter(node.url, self, Random(seed)) for seed in range(people)]
        self.by_user: dict[str, Painter] = {}
        self.arrivals: Counter[int] = Counter()
        """How many people have each stroke that is still on its way, by its `seq`."""

    async def open(self) -> None:
        for painter in self.painters:
            await painter.connect()
            self.by_user[painter.user] = painter
        maze = {"type": "create", "kind": "maze", "settings": {"width": SIDE, "height": SIDE}}
        room = (await self.painters[0].ask(maze))["room"]
        for painter in self.painters:
            await painter.join(room, 0)

    def close(self) -> None:
        for painter in self.painters:
            painter.wire.close()

    async def draw(self, seconds: float, rate: int = STROKES_A_SECOND) -> Tally:
        self.tally = tally = Tally()
        began, people = perf_counter(), len(self.painters)
        while (elapsed := perf_counter() - began) < seconds or tally.missing:
            while tally.moves < min(elapsed, seconds) * people * rate:
                self.painters[tally.moves % people].paint()
                tally.moves += 1
                tally.expected += people
            if self.failures:
                raise self.failures[0]
            if elapsed > seconds + PATIENCE_SECONDS:
                raise Refusal("unavailable", "Some strokes did not reach everyone.")
            await asyncio.sleep(TICK_SECONDS)
        return tally


class Painter(GridhallClient):
    def __init__(self, url: str, studio: Studio, random: Random) -> None:
        super().__init__(url, studio.failures.append)
        self._studio = studio
        self._random = random
        self._strokes = 0
        self._sent: deque[float] = deque()

    def paint(self) -> None:
        drag, step = divmod(self._strokes, STROKES_A_DRAG)
        self._strokes += 1
        if not step:
            self._row = self._random.randrange(1, SIDE - 1)
        cells = [(step * CELLS_A_STROKE + each, self._row) for each in range(CELLS_A_STROKE)]
        stroke = {"cells": cells, "tile": drag % 2, "stroke": str(drag)}
        self._sent.append(perf_counter())
        self.tell({"type": "paint", "room": self.room, **stroke})
        if step % 2:
            self.tell({"type": "point", "room": self.room, "at": cells[-1]})

    def follow(self, event: Message) -> None:
        if event.name != "painted":
            return
        studio = self._studio
        studio.tally.deliveries += 1
        studio.arrivals[event.seq] += 1
        if studio.arrivals[event.seq] == len(studio.painters):
            del studio.arrivals[event.seq]
            # One painter's strokes are logged in the order sent.
            sent = studio.by_user[event.user or ""]._sent.popleft()
            studio.tally.to_everyone.append(perf_counter() - sent)
