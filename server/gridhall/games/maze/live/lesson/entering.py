"""An entry's way in: checked in the pool, its trace stored, and then its verdict logged."""

import asyncio
import secrets
from collections.abc import Hashable
from weakref import WeakValueDictionary

from gridhall.games.maze.lesson.checker import cheapest, check, is_optimal
from gridhall.games.maze.lesson.entries import MOST_PER_MAZE, Entry
from gridhall.games.maze.lesson.notices import CatchUp, RecordEntry
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.teaching import teach
from gridhall.rooms.extension import Room, Rooms
from gridhall.runtime.pool import Pool, Ticket
from gridhall.wire.refusal import Refusal

COSTS_REMEMBERED = 256
ORPHAN_MS = 600_000
"""A trace that the log has not named by this age was stored by a node that then died."""


class Entering:
    def __init__(self, pool: Pool, rooms: Rooms) -> None:
        self._pool = pool
        self._rooms = rooms
        self._cheapest: dict[Hashable, float | None] = {}
        self._solving = WeakValueDictionary[Hashable, asyncio.Lock]()

    async def enter(self, code: str, user: str, body: bytes) -> Entry:
        room = await self._rooms.judge(code, CatchUp())  # The body may have been long in coming.
        session: Session = room.copy.state
        # A class takes one turn in the pool, so other rooms' work waits for one entry at most.
        ticket, revision = Ticket(code), session.revision
        name, diagonal, length, visited, trace = await self._pool.run_for(
            ticket, check, body, session.grid, revision
        )
        optimal = is_optimal(length, await self._cheapest_in(session, code, diagonal))
        stored_as = f"{room.now()}-{secrets.token_hex(4)}"
        entry = Entry(
            user, name, revision, diagonal, length, visited, optimal, stored_as, len(trace)
        )
        await self._record(await self._rooms.judge(code, CatchUp()), entry, trace)
        return entry

    async def _cheapest_in(self, session: Session, code: str, diagonal: bool) -> float | None:
        """Solved once for the whole class. After a failover, a revision may be of other walls."""
        problem = (code, session.revision, hash(session.grid), diagonal)
        async with self._solving.setdefault(problem, asyncio.Lock()):
            if problem not in self._cheapest:
                cost = await self._pool.run_for(Ticket(problem), cheapest, session.grid, diagonal)
                if len(self._cheapest) >= COSTS_REMEMBERED:
                    del self._cheapest[next(iter(self._cheapest))]
                self._cheapest[problem] = cost
            return self._cheapest[problem]

    async def _record(self, room: Room, entry: Entry, trace: bytes) -> None:
        attachments, notice = self._rooms.attachments, RecordEntry(entry)
        teach(room.copy.state, entry.user, notice)  # Most refusals then store nothing.
        stored, wanted = await attachments.names(room.keys, "traces"), room.copy.state.traces
        born_by = room.now() - ORPHAN_MS
        orphans = [name for name in set(stored) - wanted if int(name.partition("-")[0]) < born_by]
        await attachments.drop(room.keys, "traces", *orphans)
        await attachments.put(room.keys, "traces", entry.trace, trace, 2 * MOST_PER_MAZE)
        try:
            await self._rooms.judge(room.code, notice)
        except Refusal as refusal:
            if refusal.code != "unavailable":  # After which it may be in the log all the same.
                await attachments.drop(room.keys, "traces", entry.trace)
            raise
