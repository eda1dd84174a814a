"""Processes for work that would hold up the event loop."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from gridhall.refusal import Refusal

Result = TypeVar("Result")


def _start_worker(lifeline: Connection) -> None:
    def exit_with_node() -> None:
        wait([lifeline])
        os._exit(0)

    os.nice(10)  # Moves between people come first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_node, daemon=True).start()


class Pool:
    """Started on first use. Its workers end with the node, even in the middle of a job."""

    def __init__(self, workers: int, queue_limit: int) -> None:
        self._workers = workers
        self._queue_limit = queue_limit
        self._jobs = 0
        self._executor: ProcessPoolExecutor | None = None
        # Forked workers would inherit sockets and pipes, and keep them open after a crash.
        self._context = get_context("spawn")
        self._lifeline, self._held_end = self._context.Pipe(duplex=False)

    async def run(self, function: Callable[..., Result], *args: Any) -> Result:
        if self._jobs >= self._queue_limit:
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        executor = self._executor = self._executor or ProcessPoolExecutor(
            self._workers, self._context, _start_worker, (self._lifeline,)
        )
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, function, *args)
        except BrokenProcessPool:
            if self._executor is executor:
                self._executor = None
            raise Refusal("unavailable", "The work was interrupted. Try again.") from None
        finally:
            self._jobs -= 1

    def close(self) -> None:
        self._held_end.close()
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
