"""Slow questions, which a connection asks one at a time and takes with it when it goes."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from gridhall.rooms.member import Peer, Request
from gridhall.rooms.requests import answer_later
from gridhall.wire.refusal import Refusal

MOST_WAITING = 16

Work = Callable[[], Awaitable[Mapping[str, Any]]]


class Queries:
    def __init__(self) -> None:
        self._asked: dict[Peer, list[asyncio.Task[None]]] = {}

    def ask(self, request: Request, work: Work) -> None:
        if request.peer.closed:
            return
        asked = self._asked.setdefault(request.peer, [])
        asked[:] = [task for task in asked if not task.done()]
        if len(asked) >= MOST_WAITING:
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        asked.append(asyncio.create_task(_answer_after(asked[-1:], request, work)))

    def disconnect(self, peer: Peer) -> None:
        for task in self._asked.pop(peer, ()):
            task.cancel()


async def _answer_after(earlier: list[asyncio.Task[None]], request: Request, work: Work) -> None:
    if earlier:
        await asyncio.wait(earlier)
    await answer_later(request, work())
