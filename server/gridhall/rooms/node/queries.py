"""Slow questions. Their askers hear how they are getting on, and take them along when they go."""

import asyncio
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from gridhall.rooms.kind import Query
from gridhall.rooms.member import Peer, Request
from gridhall.runtime.pool import Pool, Ticket
from gridhall.runtime.settings import MIB
from gridhall.store.guests import Guests
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

MOST_WAITING = 16
"""Of one connection."""
USER_BYTES = 36 * MIB
NODE_BYTES = 2 * USER_BYTES
"""For the files in unanswered requests: two of the largest for a user, and four in all."""
SMALL_REQUEST_BYTES = 1024


@dataclass(eq=False)
class _Asked:
    request: Request
    size: int
    ticket: Ticket
    parts: int
    room: str | None
    """The room that it is about, if the asker was in it."""
    answered: int = 0
    task: "asyncio.Task[None] | None" = None


class Queries:
    def __init__(self, pool: Pool, guests: Guests) -> None:
        self._pool = pool
        self._guests = guests
        self._asked: dict[Peer, list[_Asked]] = {}

    def ask(
        self,
        request: Request,
        query: Query,
        state: Any = None,
        people: Collection[str] = (),
        room: str | None = None,
    ) -> None:
        peer = request.peer
        if peer.closed:
            return
        if len(self._asked.get(peer, ())) >= MOST_WAITING or not self._has_space_for(request):
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        parts = query.parts()
        room = room if room in peer.rooms else None
        asked = _Asked(request, len(request.frame), Ticket(peer.user), len(parts), room)
        request.frame = b""  # The query holds a copy of any file in it.

        async def work() -> Mapping[str, Any]:
            names, answers = await self._guests.names(people), []
            for part in parts:
                answers.append(await self._pool.run_for(asked.ticket, part.answer, state, names))
                asked.answered += 1
            return query.combine(answers)

        async def answer() -> None:
            await request.answer(work())
            self._forget(asked)

        self._asked.setdefault(peer, []).append(asked)
        asked.task = asyncio.create_task(answer())

    async def answer(
        self, user: str, query: Query, state: Any, people: Collection[str]
    ) -> Mapping[str, Any]:
        """For an extension, which has no request to be cancelled or reported on."""
        names = await self._guests.names(people)
        return await self._pool.run_for(Ticket(user), query.answer, state, names)

    def cancel(self, peer: Peer, request_id: str) -> None:
        for asked in list(self._asked.get(peer, ())):
            if asked.request.id == request_id:
                self._forget(asked)
                peer.refuse(request_id, Refusal("cancelled", "The work was stopped."))

    def disconnect(self, peer: Peer) -> None:
        for asked in list(self._asked.get(peer, ())):
            self._forget(asked)

    async def report_progress(self) -> None:
        """For large work, which also ends here if its asker has left the room."""
        for peer, all_asked in list(self._asked.items()):
            for asked in [each for each in all_asked if each.ticket.large]:
                if asked.room and asked.room not in peer.rooms:
                    self.cancel(peer, asked.request.id)
                elif not peer.congested:
                    progress = asked.ticket.progress(asked.answered, asked.parts)
                    peer.send(encode(progress | {"request": asked.request.id}), False)

    def _has_space_for(self, request: Request) -> bool:
        if len(request.frame) <= SMALL_REQUEST_BYTES:
            return True
        held = [each for all_asked in self._asked.values() for each in all_asked]
        own = [each for each in held if each.ticket.user == request.peer.user]
        return all(
            not others or len(request.frame) + sum(each.size for each in others) <= most
            for others, most in ((held, NODE_BYTES), (own, USER_BYTES))
        )

    def _forget(self, asked: _Asked) -> None:
        peer, task, asked.task = asked.request.peer, asked.task, None
        self._asked[peer].remove(asked)
        if not self._asked[peer]:
            del self._asked[peer]
        if task and task is not asyncio.current_task():
            task.cancel()
