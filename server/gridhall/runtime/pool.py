"""Processes for work that would hold up the event loop, and whose turn it is to use them."""

import asyncio
import math
from collections.abc import Callable, Hashable
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from gridhall.runtime.job import Outgrown
from gridhall.runtime.worker import Worker
from gridhall.wire.refusal import Refusal

Result = TypeVar("Result")

IDLE_SECONDS = 300.0
LARGE_IDLE_SECONDS = 5.0
PROGRESS_SECONDS = 0.5


@dataclass(eq=False)
class Ticket:
    """Whose job this is, and how it is getting on."""

    user: Hashable
    large: bool = False
    worker: Worker | None = None

    @property
    def done(self) -> float | None:
        """The share that is done, or None while it waits."""
        return min(self.worker.status.done, 1.0) if self.worker else None

    def progress(self, parts_done: int = 0, parts: int = 1) -> dict[str, Any]:
        """The message that tells a client, less what it is about."""
        done = (parts_done + (self.done or 0)) / parts
        return {"type": "progress", "done": done, "waiting": self.worker is None}


@dataclass(eq=False)
class Pool:
    """Users take turns, with one job each. A worker is started when needed, and ends when idle."""

    workers: int
    queue_limit: int
    """How many users may have jobs here."""
    memory: float = math.inf
    """For what the running jobs expect to need together. One that needs more runs alone."""
    niceness: int = 10
    """Moves between people come first."""
    idle_seconds: float = IDLE_SECONDS
    large: "Pool | None" = None
    """Where a job that turns out to be large starts again, if it may not stay here."""
    _users: dict[Hashable, int] = field(default_factory=dict)
    """How many jobs each has here."""
    _turns: "WeakValueDictionary[Hashable, asyncio.Lock]" = field(
        default_factory=WeakValueDictionary
    )
    _next_in_line: asyncio.Lock = field(default_factory=asyncio.Lock)
    _freed: asyncio.Event = field(default_factory=asyncio.Event)
    _busy: dict[Worker, int] = field(default_factory=dict)
    _idle: dict[Worker, asyncio.TimerHandle] = field(default_factory=dict)

    async def run(self, function: Callable[..., Result], *args: Any) -> Result:
        """For nobody in particular. Cancelling this stops the job, waiting or running."""
        return await self.run_for(Ticket(object()), function, *args)

    async def run_for(self, ticket: Ticket, function: Callable[..., Result], *args: Any) -> Result:
        try:
            return await self._run_in_turn(ticket, 0, function, *args)
        except Outgrown as outgrown:
            memory, ticket.large = outgrown.memory, True
        assert self.large
        return await self.large._run_in_turn(ticket, memory, function, *args)

    async def _run_in_turn(
        self, ticket: Ticket, memory: int, function: Callable[..., Result], *args: Any
    ) -> Result:
        user = ticket.user
        if user not in self._users and len(self._users) >= self.queue_limit:
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        self._users[user] = self._users.get(user, 0) + 1
        try:
            async with self._turns.setdefault(user, asyncio.Lock()):
                ticket.worker = worker = await self._take_worker(memory)
                return await self._run_on(worker, function, *args)
        finally:
            ticket.worker = None
            self._users[user] -= 1
            if not self._users[user]:
                del self._users[user]

    async def _take_worker(self, memory: int) -> Worker:
        async with self._next_in_line:
            while self._busy and (
                len(self._busy) >= self.workers or sum(self._busy.values()) + memory > self.memory
            ):
                self._freed.clear()
                await self._freed.wait()
        if self._idle:
            worker, retirement = self._idle.popitem()
            retirement.cancel()
        else:
            worker = Worker(self.niceness)
        self._busy[worker] = memory
        return worker

    async def _run_on(self, worker: Worker, function: Callable[..., Result], *args: Any) -> Result:
        try:
            job = asyncio.wrap_future(worker.submit(self.large is not None, function, *args))
        except (BrokenProcessPool, OSError):  # It died while idle, or could not be started.
            self._release(worker, broken=True)
            raise _interrupted() from None
        # A cancelled job keeps its worker until it has noticed.
        job.add_done_callback(partial(self._finish, worker))
        try:
            return await asyncio.shield(job)
        except asyncio.CancelledError:
            if not job.done():
                worker.status.abandoned = True
            raise
        except BrokenProcessPool:
            raise _interrupted() from None
        finally:
            del job  # Or its exception's traceback would hold the arguments in a cycle.

    def _finish(self, worker: Worker, job: "asyncio.Future[Any]") -> None:
        self._release(worker, job.cancelled() or isinstance(job.exception(), BrokenProcessPool))

    def _release(self, worker: Worker, broken: bool) -> None:
        del self._busy[worker]
        self._freed.set()
        if broken:
            worker.close()
        else:
            later = asyncio.get_running_loop().call_later
            self._idle[worker] = later(self.idle_seconds, self._retire, worker)

    def _retire(self, worker: Worker) -> None:
        del self._idle[worker]
        worker.close()

    def close(self) -> None:
        for worker in (*self._busy, *self._idle):
            worker.close(wait=True)


def _interrupted() -> Refusal:
    return Refusal("unavailable", "The work was interrupted. Try again.")


class Pools:
    """All of a node's pools: the shared one, and those for work that must not queue behind it."""

    def __init__(self, workers: int, queue_limit: int, memory: float = math.inf) -> None:
        large = Pool(workers, queue_limit, memory, idle_seconds=LARGE_IDLE_SECONDS)
        self.shared = Pool(1, queue_limit, niceness=5, large=large)
        """Small jobs have a process to themselves. See `job.expect` for what is large."""
        self._all = [self.shared, large]

    def add(self, workers: int, queue_limit: int, niceness: int = Pool.niceness) -> Pool:
        self._all.append(Pool(workers, queue_limit, niceness=niceness))
        return self._all[-1]

    def close(self) -> None:
        for pool in self._all:
            pool.close()
