"""Slow questions, which a connection asks one at a time and takes with it when it goes."""

import asyncio
from collections.abc import Collection, Mapping
from typing import Any

from gridhall.rooms.kind import Query
from gridhall.rooms.member import Peer, Request
from gridhall.runtime.pool import Pool
from gridhall.store.guests import Guests
from gridhall.wire.refusal import Refusal

MOST_WAITING = 16


class Queries:
    def __init__(self, pool: Pool, guests: Guests) -> None:
        self._pool = pool
        self._guests = guests
        self._asked: dict[Peer, list[asyncio.Task[None]]] = {}

    def ask(
        self, request: Request, query: Query, state: Any = None, people: Collection[str] = ()
    ) -> None:
        async def work() -> Mapping[str, Any]:
            return await self._pool.run(query.answer, state, await self._guests.names(people))

        async def answer_after(earlier: list[asyncio.Task[None]]) -> None:
            if earlier:
                await asyncio.wait(earlier)
            await request.answer(work())

        if request.peer.closed:
            return
        asked = self._asked.setdefault(request.peer, [])
        asked[:] = [task for task in asked if not task.done()]
        if len(asked) >= MOST_WAITING:
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        asked.append(asyncio.create_task(answer_after(asked[-1:])))

    def disconnect(self, peer: Peer) -> None:
        for task in self._asked.pop(peer, ()):
            task.cancel()
