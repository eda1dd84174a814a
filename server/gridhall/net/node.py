"""One server process: a listening socket, its connections, and a hall of rooms."""

import asyncio
import socket
import sys
import time
from collections.abc import Callable

from websockets.frames import CloseCode

from gridhall.net.addresses import Addresses
from gridhall.net.connection import Connection
from gridhall.net.handshake import Handshake
from gridhall.net.limits import Limits
from gridhall.net.outbox import Outbox
from gridhall.net.pages import Pages
from gridhall.net.site import Site
from gridhall.net.unfinished import Unfinished
from gridhall.net.writer import CONGESTED_BYTES
from gridhall.rooms.hall import Hall
from gridhall.runtime.metrics import Metrics
from gridhall.runtime.settings import KIB
from gridhall.runtime.tasks import Tasks

BACKLOG = 4096
CHECKS_PER_TICK = 256
FINISH_SECONDS = 2.0
GOODBYE_SECONDS = 0.5
TCP_NOTSENT_LOWAT = getattr(socket, "TCP_NOTSENT_LOWAT", 0x201 if sys.platform == "darwin" else 25)
"""Conda's Pythons are built against headers that are too old to name it."""


class Node:
    def __init__(self, hall: Hall, site: Site, limits: Limits, metrics: Metrics) -> None:
        self.hall = hall
        self.site = site
        self.limits = limits
        self.metrics = metrics
        self.pages = Pages(hall, metrics)
        self.addresses = Addresses(limits, site.trusted_proxies)
        self.outbox = Outbox(limits.backlog_kib * KIB, metrics.dropped_readers)
        self.unfinished = Unfinished(limits.unfinished_kib * KIB)
        self.handshakes: set[Handshake] = set()
        self.connections: dict[Connection, None] = {}  # A third of the size of a set.
        self.stopping = False

    async def serve(self, listener: socket.socket, stop: asyncio.Event) -> None:
        """Serve until told to stop; then finish what is in flight, and send clients elsewhere."""
        # Left alone, the kernel queues megabytes for a slow reader, and hides their progress.
        listener.setsockopt(socket.IPPROTO_TCP, TCP_NOTSENT_LOWAT, CONGESTED_BYTES)
        server = await asyncio.get_running_loop().create_server(
            lambda: Handshake(self), sock=listener, backlog=BACKLOG
        )
        chores = Tasks()
        chores.spawn(self._check_connections())
        chores.spawn(self._measure())
        await stop.wait()

        self.stopping = True
        server.close()
        await _wait_while(lambda: self.hall.busy, FINISH_SECONDS)
        for connection in list(self.connections):
            connection.close(CloseCode.SERVICE_RESTART, "restarting: connect again")
        await _wait_while(lambda: bool(self.connections), GOODBYE_SECONDS)
        stragglers: list[Connection | Handshake] = [*self.connections, *self.handshakes]
        for straggler in stragglers:
            straggler.abort()
        chores.cancel()

    async def _check_connections(self) -> None:
        interval = min(self.limits.keepalive_seconds, self.limits.hello_seconds, 10) / 4
        while True:
            await asyncio.sleep(interval)
            for count, connection in enumerate(list(self.connections), start=1):
                if connection in self.connections:
                    connection.check(time.monotonic())
                if count % CHECKS_PER_TICK == 0:
                    await asyncio.sleep(0)
            self.addresses.forget_idle()

    async def _measure(self, interval: float = 0.25) -> None:
        while True:
            self.metrics.connections.set(len(self.connections))
            self.metrics.rooms.set(len(self.hall.rooms))
            due = time.monotonic() + interval
            await asyncio.sleep(interval)
            self.metrics.loop_lag_seconds.observe(max(0, time.monotonic() - due))


async def _wait_while(condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while condition() and time.monotonic() < deadline:  # noqa: ASYNC110 (only while stopping)
        await asyncio.sleep(0.01)
