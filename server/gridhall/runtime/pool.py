"""Processes for work that would hold up the event loop."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from gridhall.runtime.pickling import pickle_arrays_in_chunks
from gridhall.wire.refusal import Refusal

Result = TypeVar("Result")

GLANCE_SECONDS = 0.02
"""How often a running job looks whether it is still wanted."""

_abandoned: Sequence[int] = ()
"""In a worker: a flag for each ticket, in memory shared with the node."""


class _Abandoned(BaseException):
    """Not an `Exception`, so that no job catches it by accident."""


def _start_worker(lifeline: Connection, abandoned: Sequence[int]) -> None:
    global _abandoned
    _abandoned = abandoned

    def exit_with_node() -> None:
        wait([lifeline])
        os._exit(0)

    pickle_arrays_in_chunks()
    os.nice(10)  # Moves between people come first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_node, daemon=True).start()


def _work(ticket: int, function: Callable[..., Result], *args: Any) -> Result:
    """A timer interrupts the job, so jobs need no checks of their own and the worker lives on."""

    def glance(*_: object) -> None:
        if _abandoned[ticket]:
            raise _Abandoned
        signal.setitimer(signal.ITIMER_REAL, GLANCE_SECONDS)

    signal.signal(signal.SIGALRM, glance)
    try:
        glance()
        return function(*args)
    finally:
        signal.signal(signal.SIGALRM, lambda *_: None)


class Pool:
    """Started on first use. Its workers end with the node, even in the middle of a job."""

    def __init__(self, workers: int, queue_limit: int) -> None:
        self._workers = workers
        self._tickets = list(range(queue_limit))
        self._executor: ProcessPoolExecutor | None = None
        # Forked workers would inherit sockets and pipes, and keep them open after a crash.
        self._context = get_context("spawn")
        self._lifeline, self._held_end = self._context.Pipe(duplex=False)
        self._abandoned = self._context.RawArray("b", queue_limit)

    async def run(self, function: Callable[..., Result], *args: Any) -> Result:
        """Cancelling this stops the job, whether it is waiting or running."""
        if not self._tickets:
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        executor = self._executor = self._executor or ProcessPoolExecutor(
            self._workers, self._context, _start_worker, (self._lifeline, self._abandoned)
        )
        ticket = self._tickets[-1]
        self._abandoned[ticket] = False
        try:
            job = executor.submit(_work, ticket, function, *args)
            self._tickets.remove(ticket)
            # Not before the worker is done with it, or the next job would lower its flag.
            job.add_done_callback(lambda _: self._tickets.append(ticket))
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            if not job.done():
                self._abandoned[ticket] = True
            raise
        except BrokenProcessPool:
            if self._executor is executor:
                self._executor = None
            raise Refusal("unavailable", "The work was interrupted. Try again.") from None

    def close(self) -> None:
        self._held_end.close()
        if self._executor:
            self._executor.shutdown(cancel_futures=True)


class Pools:
    """All of a node's pools: the shared one, and those for work that must not queue behind it."""

    def __init__(self, workers: int, queue_limit: int) -> None:
        self._all: list[Pool] = []
        self.shared = self.add(workers, queue_limit)

    def add(self, workers: int, queue_limit: int) -> Pool:
        self._all.append(Pool(workers, queue_limit))
        return self._all[-1]

    def close(self) -> None:
        for pool in self._all:
            pool.close()
