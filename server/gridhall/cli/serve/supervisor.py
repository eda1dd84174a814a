"""`--workers`: several nodes on one listening socket, each replaced if it dies."""

import logging
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory

from prometheus_client.multiprocess import mark_process_dead

from gridhall.cli.serve.worker import Configuration, run_node
from gridhall.runtime.metrics import SHARED_FOLDER_VARIABLE
from gridhall.wire.refusal import Refusal

POLL_SECONDS = 0.1
RESTART_SECONDS = 0.5
STOP_SECONDS = 4.0

logger = logging.getLogger(__name__)


def supervise(
    count: int, config: Configuration, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    with TemporaryDirectory(prefix="gridhall-metrics-") as folder:
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        crew = _Crew(config, listener)
        try:
            crew.start(count, stop)
            if not stop.is_set():
                on_ready()
            while not stop.wait(RESTART_SECONDS):
                crew.replace_the_dead()
        finally:
            listener.close()
            crew.stop()


class _Crew:
    def __init__(self, config: Configuration, listener: socket.socket) -> None:
        # Forked workers would hold the pipe whose closing stops the private Redis.
        self._context = get_context("spawn")
        self._reports, report = self._context.Pipe(duplex=False)
        self._arguments = (config, listener, report)
        self._workers: list[BaseProcess] = []

    def start(self, count: int, stop: threading.Event) -> None:
        """Wait until all are serving. What keeps one from it is the operator's to fix."""
        self._workers = [self._launch() for _ in range(count)]
        while count and not stop.is_set():
            if self._reports.poll(POLL_SECONDS):
                if refusal := self._reports.recv():
                    raise refusal
                count -= 1
            elif not all(each.is_alive() for each in self._workers) and not self._reports.poll():
                raise Refusal("unavailable", "A worker died while starting.")

    def replace_the_dead(self) -> None:
        while self._reports.poll():
            if refusal := self._reports.recv():
                logger.warning("%s", refusal)
        for index, worker in enumerate(self._workers):
            if not worker.is_alive():
                logger.warning("worker %s ended (%s): replacing it", worker.pid, worker.exitcode)
                mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
                self._workers[index] = self._launch()

    def stop(self) -> None:
        deadline = time.monotonic() + STOP_SECONDS
        for worker in self._workers:
            worker.terminate()
        for worker in self._workers:
            worker.join(max(0, deadline - time.monotonic()))
            worker.kill()

    def _launch(self) -> BaseProcess:
        worker = self._context.Process(target=_work, args=self._arguments)
        worker.start()
        return worker


def _work(config: Configuration, listener: socket.socket, report: Connection) -> None:
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()

    def ready() -> None:
        logger.info("worker %s started", os.getpid())
        report.send(None)

    try:
        run_node(config, listener, ready)
    except Refusal as refusal:
        with suppress(BrokenPipeError):
            report.send(refusal)


def _stop_with_supervisor() -> None:
    supervisor = parent_process()
    assert supervisor
    wait([supervisor.sentinel])
    os.kill(os.getpid(), signal.SIGTERM)
