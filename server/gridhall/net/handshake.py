"""A new connection, until its one HTTP request has been answered or has become a WebSocket."""

import asyncio
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Protocol, cast

from websockets.exceptions import SecurityError
from websockets.http11 import Request, Response
from websockets.streams import StreamReader

from gridhall.net.addresses import Addresses, Quota
from gridhall.net.exchange import Exchanges
from gridhall.net.limits import Limits
from gridhall.net.pages import respond
from gridhall.net.upgrade import answer_upgrade
from gridhall.runtime.settings import KIB

MAX_REQUEST_BYTES = 32 * KIB
DOWNLOAD_SECONDS = 60
MALFORMED = (EOFError, NotImplementedError, SecurityError, ValueError)


class Acceptor(Protocol):
    """What decides on a request, once it has been read."""

    handshakes: "set[Handshake]"
    exchanges: Exchanges

    def serve_page(self, request: Request, path: str, send: Callable[[Response], None]) -> None: ...

    def turn_away(self, request: Request, others: int) -> Response | None:
        """Why no WebSocket may open, given how many others its address has."""

    def upgrade(self, transport: asyncio.Transport, quota: Quota, request: Request) -> None: ...


class Handshake(asyncio.Protocol):
    def __init__(self, acceptor: Acceptor, addresses: Addresses, limits: Limits) -> None:
        self._acceptor = acceptor
        self._addresses = addresses
        self._limits = limits
        self._reader = StreamReader()
        self._parser = Request.parse(self._reader.read_line)
        self._received = b""
        self._answered = False
        self._quota: Quota | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._host = (transport.get_extra_info("peername") or ("",))[0]
        self._acceptor.handshakes.add(self)
        self._timer = asyncio.get_running_loop().call_later(self._limits.hello_seconds, self.abort)
        if not self._addresses.is_proxy(self._host):
            self._quota = self._addresses.quota(self._host)
            self._quota.connections += 1
        # Well past a limit, even reading the request to explain the refusal costs too much.
        limits = self._limits
        crowded = self._quota and self._quota.connections > 2 * limits.connections_per_address + 16
        if crowded or len(self._acceptor.handshakes) > limits.max_connections + 16:
            self.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._acceptor.handshakes.discard(self)
        self._timer.cancel()
        if self._quota:
            self._quota.connections -= 1

    def eof_received(self) -> bool:
        return self._answered  # Some clients half-close, and still expect their page.

    def abort(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._answered:
            return
        self._received += data
        exchanges = self._acceptor.exchanges
        if endpoint := exchanges.asked_for(self._received):
            self._timer.cancel()
            received, self._received = self._received, b""
            quota_for = partial(self._addresses.quota, self._host)
            on_lost = partial(self.connection_lost, None)
            exchanges.take_over(endpoint, self._transport, received, quota_for, on_lost)
            return
        try:
            request = self._parse(data)
        except MALFORMED:
            self._answered = True
            self._send(respond(HTTPStatus.BAD_REQUEST, "This server takes GET requests only."))
            return
        if request:
            self._answered = True
            self._route(request)

    def _parse(self, data: bytes) -> Request | None:
        self._reader.feed_data(data)
        try:
            next(self._parser)
        except StopIteration as parsed:
            return cast(Request, parsed.value)
        if len(self._received) > MAX_REQUEST_BYTES:
            raise SecurityError("the request is too long")
        return None

    def _route(self, request: Request) -> None:
        path = request.path.partition("?")[0]
        if path != "/ws":
            self._acceptor.serve_page(request, path, self._send)
            return
        if self._reader.buffer:
            self._send(respond(HTTPStatus.BAD_REQUEST, "Wait for the answer before sending more."))
            return
        forwarded_for = request.headers.get_all("X-Forwarded-For")
        quota = self._quota or self._addresses.quota(self._host, forwarded_for)
        others = quota.connections - (quota is self._quota)
        answer = self._acceptor.turn_away(request, others) or answer_upgrade(request)
        if isinstance(answer, Response):
            self._send(answer)
            return
        self._transport.write(answer)
        self.connection_lost(None)
        self._acceptor.upgrade(self._transport, quota, request)

    def _send(self, response: Response) -> None:
        if not self._transport.is_closing():
            self._transport.write(response.serialize())
            self._transport.close()
            self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(DOWNLOAD_SECONDS, self.abort)
