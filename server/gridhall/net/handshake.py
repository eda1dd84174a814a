"""A new connection, until its one HTTP request has been answered or has become a WebSocket."""

import asyncio
from http import HTTPStatus
from typing import TYPE_CHECKING, cast

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from gridhall.net.addresses import Quota
from gridhall.net.connection import Connection
from gridhall.net.pages import respond
from gridhall.runtime.settings import KIB

if TYPE_CHECKING:
    from gridhall.net.node import Node

SUBPROTOCOLS = [Subprotocol("gridhall.v1")]
MAX_REQUEST_BYTES = 32 * KIB
DOWNLOAD_SECONDS = 60


class Handshake(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, node: "Node") -> None:
        self._node = node
        self._protocol = ServerProtocol(subprotocols=SUBPROTOCOLS, max_size=MAX_REQUEST_BYTES)
        self._received = 0
        self._answered = False
        self._quota: Quota | None = None
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._host = (transport.get_extra_info("peername") or ("",))[0]
        self._node.handshakes.add(self)
        self._give_up_in(self._node.limits.hello_seconds)
        if not self._node.addresses.is_proxy(self._host):
            self._quota = self._node.addresses.quota(self._host)
            self._quota.connections += 1
        # Well past a limit, even reading the request to explain the refusal costs too much.
        limits = self._node.limits
        crowded = self._quota and self._quota.connections > 2 * limits.connections_per_address + 16
        if crowded or len(self._node.handshakes) > limits.max_connections + 16:
            self.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._node.handshakes.discard(self)
        self._protocol.parser.close()  # It refers to its owner: a cycle, slow to be freed.
        if self._timer:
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
        self._received += len(data)
        self._protocol.receive_data(data)
        events = self._protocol.events_received()
        # A client may send nothing more until it has been answered.
        if len(events) == 1 and isinstance(events[0], Request):
            self._answered = True
            self._route(events[0])
        elif events or self._protocol.handshake_exc or self._received > MAX_REQUEST_BYTES:
            self._answered = True
            self._send(respond(HTTPStatus.BAD_REQUEST, "This server takes GET requests only."))

    def _route(self, request: Request) -> None:
        node, path = self._node, request.path.partition("?")[0]
        if path != "/ws":
            node.hall.spawn(self._serve_page(request, path))
            return
        quota = node.addresses.quota(self._host, request.headers.get_all("X-Forwarded-For"))
        response = self._turn_away(request, quota) or self._protocol.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._send(response)
            return
        self._protocol.send_response(response)
        self._transport.writelines(self._protocol.data_to_send())
        self.connection_lost(None)
        self._transport.set_protocol(Connection(node, self._transport, quota))

    def _turn_away(self, request: Request, quota: Quota) -> Response | None:
        node, headers = self._node, request.headers
        host = "".join(headers.get_all("Host")[:1])
        if not all(node.site.allows(origin, host) for origin in headers.get_all("Origin")):
            return respond(HTTPStatus.FORBIDDEN, "Pages from another origin may not connect.")
        if node.stopping or len(node.connections) >= node.limits.max_connections:
            return respond(HTTPStatus.SERVICE_UNAVAILABLE, "This server takes no more connections.")
        if quota.connections - (quota is self._quota) >= node.limits.connections_per_address:
            return respond(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections from this address.")
        return None

    async def _serve_page(self, request: Request, path: str) -> None:
        response = await self._node.pages.answer(request, path)
        if request.method == "HEAD":
            response.body = b""
        self._send(response)

    def _send(self, response: Response) -> None:
        if not self._transport.is_closing():
            self._transport.write(response.serialize())
            self._transport.close()
            self._give_up_in(DOWNLOAD_SECONDS)

    def _give_up_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.abort)
