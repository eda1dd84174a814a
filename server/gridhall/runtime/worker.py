"""One process of a pool. It ends with the node, even in the middle of a job."""

import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from ctypes import Structure, c_bool, c_double
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from gridhall.runtime import job
from gridhall.runtime.memory import return_large_blocks

Result = TypeVar("Result")

GLANCE_SECONDS = 0.02
"""How often a running job looks whether it is still wanted."""
OVERSTAY_SECONDS = 1.0
"""After this much CPU time, a job that did not call itself large is found to be so."""


class Status(Structure):
    """In memory that the node and the worker share."""

    _fields_ = (("abandoned", c_bool), ("done", c_double))


_status = Status()


class _Abandoned(BaseException):
    """Not an `Exception`, so that no job catches it by accident."""


def _start(lifeline: Connection, status: Status, niceness: int) -> None:
    global _status
    _status = status

    def exit_with_node() -> None:
        wait([lifeline])
        os._exit(0)

    return_large_blocks()
    os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_node, daemon=True).start()


def _work(must_be_small: bool, function: Callable[..., Result], *args: Any) -> Result:
    """A timer interrupts the job, so jobs need no checks of their own and the worker lives on."""
    running, began = job.Running(must_be_small), time.process_time()

    def glance(*_: object) -> None:
        if _status.abandoned:
            raise _Abandoned
        if must_be_small and time.process_time() - began > OVERSTAY_SECONDS:
            raise job.Outgrown(job.SMALL_BYTES)
        _status.done = running.progress()
        signal.setitimer(signal.ITIMER_REAL, GLANCE_SECONDS)

    job.running[:] = [running]
    signal.signal(signal.SIGALRM, glance)
    try:
        glance()
        return function(*args)
    finally:
        signal.signal(signal.SIGALRM, lambda *_: None)
        job.running.clear()


class Worker:
    def __init__(self, niceness: int) -> None:
        # Forked workers would inherit sockets and pipes, and keep them open after a crash.
        context = get_context("spawn")
        lifeline, self._held_end = context.Pipe(duplex=False)
        self.status: Status = context.RawValue(Status)
        self._executor = ProcessPoolExecutor(1, context, _start, (lifeline, self.status, niceness))

    def submit(
        self, must_be_small: bool, function: Callable[..., Result], *args: Any
    ) -> "Future[Result]":
        self.status.abandoned, self.status.done = False, 0
        return self._executor.submit(_work, must_be_small, function, *args)

    def close(self, wait: bool = False) -> None:
        self._held_end.close()
        self._executor.shutdown(wait, cancel_futures=True)
