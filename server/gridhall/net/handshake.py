"""A new connection, until its one HTTP request has been answered or has become a WebSocket."""

import asyncio
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Protocol, cast

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from gridhall.net.addresses import Addresses, Quota
from gridhall.net.exchange import Exchanges
from gridhall.net.limits import Limits
from gridhall.net.pages import respond
from gridhall.runtime.settings import KIB

SUBPROTOCOLS = [Subprotocol("gridhall.v1")]
MAX_REQUEST_BYTES = 32 * KIB
DOWNLOAD_SECONDS = 60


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
        self._protocol = ServerProtocol(subprotocols=SUBPROTOCOLS, max_size=MAX_REQUEST_BYTES)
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
        self._protocol.parser.close()  # It refers to its owner: a cycle, slow to be freed.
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
        self._protocol.receive_data(data)
        events = self._protocol.events_received()
        # A client may send nothing more until it has been answered.
        if len(events) == 1 and isinstance(events[0], Request):
            self._answered = True
            self._route(events[0])
        elif events or self._protocol.handshake_exc or len(self._received) > MAX_REQUEST_BYTES:
            self._answered = True
            self._send(respond(HTTPStatus.BAD_REQUEST, "This server takes GET requests only."))

    def _route(self, request: Request) -> None:
        path = request.path.partition("?")[0]
        if path != "/ws":
            self._acceptor.serve_page(request, path, self._send)
            return
        quota = self._addresses.quota(self._host, request.headers.get_all("X-Forwarded-For"))
        others = quota.connections - (quota is self._quota)
        response = self._acceptor.turn_away(request, others) or self._protocol.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._send(response)
            return
        self._protocol.send_response(response)
        self._transport.writelines(self._protocol.data_to_send())
        self.connection_lost(None)
        self._acceptor.upgrade(self._transport, quota, request)

    def _send(self, response: Response) -> None:
        if not self._transport.is_closing():
            self._transport.write(response.serialize())
            self._transport.close()
            self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(DOWNLOAD_SECONDS, self.abort)
