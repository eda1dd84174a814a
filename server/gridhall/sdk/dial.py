"""Opening one socket, and saying hello on it."""

import asyncio
import logging
from typing import Any

import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Subprotocol

from gridhall.sdk.address import Address
from gridhall.sdk.errors import Refused, Unreachable
from gridhall.sdk.outbox import Request

PATIENCE_SECONDS = 10

_socket_logger = logging.getLogger("gridhall.sdk.socket")
_socket_logger.addHandler(logging.NullHandler())  # A lost socket is routine here.


async def dial(address: Address, hello: dict[str, Any]) -> tuple[ClientConnection, dict[str, Any]]:
    """The socket, and the answer to `hello`."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            socket = await connect(
                address.socket_url,
                subprotocols=[Subprotocol("gridhall.v1")],
                max_size=None,
                compression=None,
                ping_interval=PATIENCE_SECONDS,
                close_timeout=1,
                logger=_socket_logger,
            )
            try:
                return socket, await _greet(socket, hello)
            except BaseException:
                socket.transport.abort()
                raise
    except (OSError, WebSocketException) as error:
        refused = isinstance(error, ConnectionRefusedError)
        cause = "nothing is listening there" if refused else str(error) or "no answer in time"
        raise Unreachable(f"Cannot reach a gridhall server at {address.origin}: {cause}") from error


async def _greet(socket: ClientConnection, hello: dict[str, Any]) -> dict[str, Any]:
    if socket.subprotocol is None:
        raise ConnectionError("something else answers there")
    await socket.send(Request.of("hello", hello).frame)
    answer: dict[str, Any] = msgpack.unpackb(await socket.recv(decode=False))
    if answer["type"] == "ok":
        return answer
    if answer["code"] == "unavailable":
        raise ConnectionError(answer["message"])
    raise Refused(answer["code"], answer["message"])
