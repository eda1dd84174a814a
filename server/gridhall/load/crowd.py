"""Many tables, played flat out or at a pace."""

import asyncio
import math
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from dataclasses import dataclass
from time import perf_counter, process_time
from typing import Any

from gridhall.load.book import Script
from gridhall.load.client import Client, GridhallClient
from gridhall.load.table import Table
from gridhall.load.tally import Tally
from gridhall.wire.refusal import Refusal

PATIENCE_SECONDS = 10.0
ARRIVALS_AT_ONCE = 100
TICK_SECONDS = 0.001


@dataclass
class Crowd:
    _urls: Sequence[str]
    """The people of a table take these in turn, so two nodes part every pair of opponents."""
    _scripts: Iterator[Script]
    _rule: str = "freestyle"
    dialect: type[Client] = GridhallClient

    def __post_init__(self) -> None:
        self.tables: list[Table] = []
        self.tally = Tally()
        self._ready: deque[Table] = deque()
        self._allowed = 0.0
        """The number of moves up to which a table need not wait."""
        self._door = asyncio.Semaphore(ARRIVALS_AT_ONCE)
        self._arrivals = 0
        self._tasks: set[asyncio.Task[None]] = set()
        self.failure: BaseException | None = None

    async def seat(self, games: int, spectators: int = 0) -> None:
        """Connect so many games, with the spectators shared out among them."""
        for game in range(games):
            people = 2 + len(range(game, spectators, games))
            urls = (self._urls[(game + each) % len(self._urls)] for each in range(people))
            clients = [self.dialect(url, self.fail) for url in urls]
            self.tables.append(Table(self, clients, self._scripts, self._rule))
            self.spawn(self._arrive(self.tables[-1]))
        await self._settle()

    async def play(
        self, seconds: float = math.inf, moves: float = math.inf, rate: float = 0
    ) -> Tally:
        """Play until either bound, and then wait until every move has reached everyone."""
        self.tally = tally = Tally()
        began, cpu = perf_counter(), process_time()
        check = self._watchdog()
        while (elapsed := perf_counter() - began) < seconds and tally.moves < moves:
            self._allowed = min(moves, math.ceil(elapsed * rate)) if rate else moves
            while self._ready and tally.moves < self._allowed:
                self.offer(self._ready.popleft())
            await asyncio.sleep(TICK_SECONDS if rate else 10 * TICK_SECONDS)
            check()
        self._allowed = 0
        await self._settle()
        tally.seconds, tally.generator_seconds = perf_counter() - began, process_time() - cpu
        return tally

    async def start_over(self) -> None:
        """Leave every game as it stands, and begin another."""
        while self._ready:
            self.spawn(self._ready.popleft().begin())
        await self._settle()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for table in self.tables:
            for client in table.clients:
                client.wire.close()

    def offer(self, table: Table) -> None:
        """The table's next move is ready, and is sent as soon as the pace allows."""
        if self.tally.moves < self._allowed:
            self.tally.moves += 1
            self.tally.expected += len(table.clients)
            table.move()
        else:
            self._ready.append(table)

    def fail(self, failure: BaseException) -> None:
        self.failure = self.failure or failure

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    async def in_turn(self, step: Callable[[], Awaitable[None]]) -> None:
        """Thousands who arrive in one instant would overflow the server's listen queue."""
        async with self._door:
            if not self.failure:
                await step()
                self._arrivals += 1

    async def _arrive(self, table: Table) -> None:
        await asyncio.gather(*(self.in_turn(client.connect) for client in table.clients))
        await table.begin()

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (failure := task.exception()):
            self.fail(failure)

    async def _settle(self) -> None:
        check = self._watchdog()
        while len(self._ready) < len(self.tables) or self.tally.missing:
            await asyncio.sleep(TICK_SECONDS)
            check()

    def _watchdog(self) -> Callable[[], None]:
        """Give a check that raises the first failure, or a refusal once nothing moves on."""
        progress, since = -1, perf_counter()

        def check() -> None:
            nonlocal progress, since
            if self.failure:
                raise self.failure
            if progress != (latest := self.tally.deliveries + self._arrivals + len(self._ready)):
                progress, since = latest, perf_counter()
            elif perf_counter() - since > PATIENCE_SECONDS:
                raise Refusal(
                    "unavailable",
                    "The server was silent for {seconds} s, with {missing} deliveries to come.",
                    seconds=round(PATIENCE_SECONDS),
                    missing=self.tally.missing,
                )

        return check
