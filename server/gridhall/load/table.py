"""Two players and their spectators, who play one scripted game after another."""

import asyncio
from collections.abc import Sequence
from time import perf_counter
from typing import TYPE_CHECKING

from gridhall.load.book import Point, Script
from gridhall.load.client import Client
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.load.crowd import Crowd


class Table:
    def __init__(self, crowd: "Crowd", clients: Sequence[Client]) -> None:
        """The first two clients are black and white."""
        self.crowd = crowd
        self.clients = clients
        self._room = ""
        self.script: Script = []
        self.sent: list[float] = []
        """When each move was sent."""
        self.awaiting: list[int] = []
        """How many people have yet to see each move."""
        self.unaware = 0
        """How many have yet to learn of the end."""

    async def begin(self) -> None:
        crowd, (black, white, *spectators) = self.crowd, self.clients
        self.script, self.sent, self.awaiting = next(crowd.scripts), [], []
        self.unaware = len(self.clients)
        for number, client in enumerate(self.clients):
            client.listener = Witness(self, number if number < 2 else None)
        await crowd.in_turn(self._seat, black, white)
        await asyncio.gather(*(crowd.in_turn(each.join, self._room, None) for each in spectators))
        crowd.offer(self)

    async def _seat(self, black: Client, white: Client) -> None:
        self._room = await black.create(self.crowd.rule)
        await black.join(self._room, 0)
        await white.join(self._room, 1)

    def move(self) -> None:
        ply = len(self.sent)
        self.awaiting.append(len(self.clients))
        self.sent.append(perf_counter())
        self.clients[ply % 2].move(self.script[ply])


class Witness:
    """Checks that one person sees each move of one game, once and in order, and then its end."""

    __slots__ = ("_seat", "_seen", "_table")

    def __init__(self, table: Table, seat: int | None) -> None:
        self._table = table
        self._seat = seat
        self._seen = 0

    def moved(self, at: Point) -> None:
        table, ply = self._table, self._seen
        crowd = table.crowd
        if ply >= len(table.sent) or at != table.script[ply]:
            crowd.fail(Refusal("unavailable", "A move was lost, repeated or out of order."))
            return
        self._seen += 1
        crowd.tally.deliveries += 1
        table.awaiting[ply] -= 1
        if not table.awaiting[ply]:
            crowd.tally.to_everyone.append(perf_counter() - table.sent[ply])
        if self._seat == self._seen % 2:
            crowd.tally.to_opponent.append(perf_counter() - table.sent[ply])
            if self._seen < len(table.script):
                crowd.offer(table)

    def ended(self) -> None:
        table = self._table
        if self._seen < len(table.script):
            table.crowd.fail(Refusal("unavailable", "A game ended before its last move."))
            return
        table.unaware -= 1
        if not table.unaware:
            table.crowd.tally.games += 1
            table.crowd.spawn(table.begin())
