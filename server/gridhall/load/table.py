"""Two players and their spectators, who play one scripted game after another."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter
from typing import Any, Protocol

from gridhall.load.book import Point, Script
from gridhall.load.client import Client
from gridhall.load.tally import Tally
from gridhall.wire.refusal import Refusal


class Pacer(Protocol):
    """What lets a table go on, and keeps the count."""

    tally: Tally

    async def in_turn(self, step: Callable[[], Awaitable[None]]) -> None: ...
    def offer(self, table: "Table") -> None: ...
    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...
    def fail(self, failure: BaseException) -> None: ...


@dataclass(eq=False)
class Table:
    pacer: Pacer
    clients: Sequence[Client]
    """The first two are black and white."""
    _scripts: Iterator[Script]
    _rule: str
    _room: str = ""
    script: Script = field(default_factory=list)
    sent: list[float] = field(default_factory=list)
    """When each move was sent."""
    awaiting: list[int] = field(default_factory=list)
    """How many people have yet to see each move."""
    unaware: int = 0
    """How many have yet to learn of the end."""

    async def begin(self) -> None:
        pacer, (black, white, *spectators) = self.pacer, self.clients
        self.script, self.sent, self.awaiting = next(self._scripts), [], []
        self.unaware = len(self.clients)
        for number, client in enumerate(self.clients):
            client.listener = Witness(self, number if number < 2 else None)
        await pacer.in_turn(partial(self._seat, black, white))
        joins = (partial(each.join, self._room, None) for each in spectators)
        await asyncio.gather(*map(pacer.in_turn, joins))
        pacer.offer(self)

    async def _seat(self, black: Client, white: Client) -> None:
        self._room = await black.create(self._rule)
        await black.join(self._room, 0)
        await white.join(self._room, 1)

    def move(self) -> None:
        ply = len(self.sent)
        self.awaiting.append(len(self.clients))
        self.sent.append(perf_counter())
        self.clients[ply % 2].move(self.script[ply])


@dataclass(slots=True)
class Witness:
    """Checks that one person sees each move of one game, once and in order, and then its end."""

    _table: Table
    _seat: int | None
    _seen: int = 0

    def moved(self, at: Point) -> None:
        table, ply = self._table, self._seen
        pacer = table.pacer
        if ply >= len(table.sent) or at != table.script[ply]:
            pacer.fail(Refusal("unavailable", "A move was lost, repeated or out of order."))
            return
        self._seen += 1
        pacer.tally.deliveries += 1
        table.awaiting[ply] -= 1
        if not table.awaiting[ply]:
            pacer.tally.to_everyone.append(perf_counter() - table.sent[ply])
        if self._seat == self._seen % 2:
            pacer.tally.to_opponent.append(perf_counter() - table.sent[ply])
            if self._seen < len(table.script):
                pacer.offer(table)

    def ended(self) -> None:
        table = self._table
        if self._seen < len(table.script):
            table.pacer.fail(Refusal("unavailable", "A game ended before its last move."))
            return
        table.unaware -= 1
        if not table.unaware:
            table.pacer.tally.games += 1
            table.pacer.spawn(table.begin())
