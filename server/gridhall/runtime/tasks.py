"""Background work that nobody waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine
from typing import Any

from gridhall.wire.refusal import Refusal

CANCEL_SECONDS = 0.1

logger = logging.getLogger(__name__)


class Tasks:
    """Keeps tasks alive, and logs their bugs. A `Refusal` only ends one: Redis was away."""

    __slots__ = ("_running",)

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] | None = None  # Most rooms have none, mostly.

    def __bool__(self) -> bool:
        return bool(self._running)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._running = self._running or set()
        self._running.add(task)
        task.add_done_callback(self._forget)

    def cancel(self) -> None:
        for task in self._running or ():
            task.cancel()

    def _forget(self, task: "asyncio.Task[Any]") -> None:
        assert self._running
        self._running.remove(task)
        self._running = self._running or None
        failure = None if task.cancelled() else task.exception()
        if failure and not isinstance(failure, Refusal):
            logger.error("a background task failed", exc_info=failure)


class Soon:
    """Like `call_soon`, with one callback of the event loop for all. Work must not raise."""

    def __init__(self) -> None:
        self._due: list[Callable[[], None]] = []

    def add(self, work: Callable[[], None]) -> None:
        if not self._due:
            asyncio.get_running_loop().call_soon(self._run)
        self._due.append(work)

    def _run(self) -> None:
        due, self._due = self._due, []
        for work in due:
            work()


async def cancel_and_wait(tasks: "Collection[asyncio.Task[Any]]") -> None:
    """Cancel until they end. `wait_for` can swallow a cancellation, and so can a failing group."""
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=CANCEL_SECONDS)


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Refusal:
            pass  # Redis is away, which the heartbeat reports.
        except Exception:
            logger.exception("a periodic chore failed")
        await asyncio.sleep(seconds)
