"""A node's listening socket, and its connections."""

import asyncio
import socket
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from gridhall.net import cookies
from gridhall.net.addresses import Addresses, Quota
from gridhall.net.backlogs import Backlogs
from gridhall.net.connection import Connection
from gridhall.net.exchange import Exchanges
from gridhall.net.handshake import Handshake
from gridhall.net.limits import Limits
from gridhall.net.outbox import Outbox
from gridhall.net.pages import Pages, respond
from gridhall.net.partial_messages import PartialMessages
from gridhall.net.router import Router
from gridhall.net.session import Session
from gridhall.net.site import Site
from gridhall.net.writer import CONGESTED_BYTES, Writer
from gridhall.runtime.metrics import Metrics
from gridhall.runtime.settings import KIB
from gridhall.runtime.tasks import Tasks

BACKLOG = 4096
CHECKS_PER_TICK = 256
FINISH_SECONDS = 2.0
GOODBYE_SECONDS = 0.5
TCP_NOTSENT_LOWAT = getattr(socket, "TCP_NOTSENT_LOWAT", 0x201 if sys.platform == "darwin" else 25)
"""Conda's Pythons are built against headers that are too old to name it."""


@dataclass
class Server:
    _router: Router
    _pages: Pages
    exchanges: Exchanges
    _site: Site
    _limits: Limits
    _metrics: Metrics

    def __post_init__(self) -> None:
        self._addresses = Addresses(self._limits, self._site.trusted_proxies)
        backlogs = Backlogs(self._limits.unsent_kib * KIB)
        self._outbox = Outbox(
            self._limits.backlog_kib * KIB, backlogs, self._metrics.dropped_readers
        )
        self._unfinished = PartialMessages(self._limits.unfinished_kib * KIB)
        self._connections: dict[Connection, None] = {}  # A third of the size of a set.
        self.handshakes: set[Handshake] = set()

    async def serve(self, listener: socket.socket, stop: asyncio.Event) -> None:
        """Serve until told to stop; then finish what is in flight, and send clients elsewhere."""
        # Left alone, the kernel queues megabytes for a slow reader, and hides their progress.
        listener.setsockopt(socket.IPPROTO_TCP, TCP_NOTSENT_LOWAT, CONGESTED_BYTES)
        server = await asyncio.get_running_loop().create_server(
            lambda: Handshake(self, self._addresses, self._limits), sock=listener, backlog=BACKLOG
        )
        chores = Tasks()
        chores.spawn(self._check_connections())
        chores.spawn(self._measure())
        await stop.wait()

        router = self._router
        router.stopping = True
        server.close()
        # Slow queries are not waited for.
        await _wait_while(lambda: bool(router.in_flight) or router.rooms.busy, FINISH_SECONDS)
        for connection in list(self._connections):
            connection.close(CloseCode.SERVICE_RESTART, "restarting: connect again")
        await _wait_while(lambda: bool(self._connections), GOODBYE_SECONDS)
        for straggler in self.handshakes | self._connections.keys():
            straggler.abort()
        chores.cancel()

    def serve_page(self, request: Request, path: str, send: Callable[[Response], None]) -> None:
        async def answer() -> None:
            response = await self._pages.answer(request, path)
            if request.method == "HEAD":
                response.body = b""
            send(response)

        if path == cookies.PATH:
            send(cookies.answer(request, self._site))
        else:
            self._router.in_flight.spawn(answer())

    def turn_away(self, request: Request, others: int) -> Response | None:
        host = "".join(request.headers.get_all("Host")[:1])
        if not all(self._site.allows(origin, host) for origin in request.headers.get_all("Origin")):
            return respond(HTTPStatus.FORBIDDEN, "Pages from another origin may not connect.")
        if self._router.stopping or len(self._connections) >= self._limits.max_connections:
            return respond(HTTPStatus.SERVICE_UNAVAILABLE, "This server takes no more connections.")
        if others >= self._limits.connections_per_address:
            return respond(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections from this address.")
        return None

    def upgrade(self, transport: asyncio.Transport, quota: Quota, request: Request) -> None:
        writer, limits = Writer(transport, self._outbox), self._limits
        session = Session(self._router, writer, quota, limits, self._metrics)
        session.cookie = cookies.token_in(request, self._site)
        transport.set_protocol(
            Connection(transport, writer, session, limits, self._unfinished, self._connections)
        )

    async def _check_connections(self) -> None:
        interval = min(self._limits.keepalive_seconds, self._limits.hello_seconds, 10) / 4
        while True:
            await asyncio.sleep(interval)
            for count, connection in enumerate(list(self._connections), start=1):
                if connection in self._connections:
                    connection.check(time.monotonic())
                if count % CHECKS_PER_TICK == 0:
                    await asyncio.sleep(0)
            self._addresses.forget_idle()
            self.exchanges.transfers.forget_idle()

    async def _measure(self, interval: float = 0.25) -> None:
        while True:
            self._metrics.connections.set(len(self._connections))
            self._metrics.rooms.set(len(self._router.rooms.loaded))
            due = time.monotonic() + interval
            await asyncio.sleep(interval)
            self._metrics.loop_lag_seconds.observe(max(0, time.monotonic() - due))


async def _wait_while(condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while condition() and time.monotonic() < deadline:  # noqa: ASYNC110 (only while stopping)
        await asyncio.sleep(0.01)
