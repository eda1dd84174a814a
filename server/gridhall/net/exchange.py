"""A connection that has asked for an endpoint, until it has been answered."""

import asyncio
import re
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from http import HTTPStatus

from msgspec import json
from websockets.http11 import Response

from gridhall.net.addresses import Quota
from gridhall.net.endpoints import Endpoint
from gridhall.net.http_call import Call
from gridhall.net.limits import Limits
from gridhall.net.pages import respond
from gridhall.net.transfers import Transfers
from gridhall.rooms.catalogue import require_unique
from gridhall.runtime.settings import KIB
from gridhall.runtime.tasks import Tasks
from gridhall.wire.refusal import as_refusal

EXCHANGE_SECONDS = 120
LINGER_SECONDS = 10
SLICE_BYTES = 64 * KIB
STATUSES = {
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "not_allowed": HTTPStatus.FORBIDDEN,
    "no_such_room": HTTPStatus.NOT_FOUND,
    "stale": HTTPStatus.CONFLICT,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "internal": HTTPStatus.INTERNAL_SERVER_ERROR,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
    "storage_full": HTTPStatus.INSUFFICIENT_STORAGE,
}
CROSS_ORIGIN = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
}

_REQUEST_LINE = re.compile(rb"[A-Z]+ /r/\w+/([\w.]+)[? ]")


class _Stream(asyncio.StreamReaderProtocol):
    def __init__(self, reader: asyncio.StreamReader, on_lost: Callable[[], None]) -> None:
        super().__init__(reader)
        self._on_lost = on_lost

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(None)
        self._on_lost()


class Exchanges:
    def __init__(self, endpoints: Sequence[Endpoint], limits: Limits, in_flight: Tasks) -> None:
        require_unique("endpoint", ((each.name, each.answer.__module__) for each in endpoints))
        self._endpoints = {each.name.encode(): each for each in endpoints}
        self._limits = limits
        self._in_flight = in_flight
        self.transfers = Transfers(limits)

    def asked_for(self, received: bytes) -> Endpoint | None:
        line = _REQUEST_LINE.match(received)
        return self._endpoints.get(line[1]) if line else None

    def take_over(
        self,
        endpoint: Endpoint,
        transport: asyncio.Transport,
        received: bytes,
        quota_for: Callable[[Sequence[str]], Quota],
        on_lost: Callable[[], None],
    ) -> None:
        reader = asyncio.StreamReader()
        transport.set_protocol(stream := _Stream(reader, on_lost))
        stream.connection_made(transport)
        reader.feed_data(received)
        writer = asyncio.StreamWriter(transport, stream, reader, asyncio.get_running_loop())

        async def exchange() -> None:
            with suppress(TimeoutError, OSError):
                async with asyncio.timeout(EXCHANGE_SECONDS), AsyncExitStack() as held:
                    try:
                        async with asyncio.timeout(self._limits.hello_seconds):
                            streams = (reader, writer)
                            call = await Call.read(streams, quota_for, self.transfers, held)
                        response = await _answer(endpoint, call)
                    except (TimeoutError, OSError):
                        raise
                    except Exception as failure:
                        response = _refusal(failure)
                    await _send(writer, response)
                    del response
                # Closing with the body unread would reset the connection, and lose the refusal.
                async with asyncio.timeout(LINGER_SECONDS):
                    while await reader.read(SLICE_BYTES):
                        pass
            transport.abort()

        self._in_flight.spawn(exchange())


async def _answer(endpoint: Endpoint, call: Call) -> Response:
    if call.method == endpoint.method:
        headers = CROSS_ORIGIN | {"Content-Type": endpoint.media_type}
        return respond(HTTPStatus.OK, await endpoint.answer(call), headers)
    status = HTTPStatus.OK if call.method == "OPTIONS" else HTTPStatus.METHOD_NOT_ALLOWED
    return respond(status, f"Use {endpoint.method}.", CROSS_ORIGIN | {"Allow": endpoint.method})


def _refusal(failure: Exception) -> Response:
    refusal = as_refusal(failure)
    body = json.encode({"code": refusal.code, "message": str(refusal)})
    status = STATUSES.get(refusal.code, HTTPStatus.BAD_REQUEST)
    return respond(status, body, CROSS_ORIGIN | {"Content-Type": "application/json"})


async def _send(writer: asyncio.StreamWriter, response: Response) -> None:
    data = memoryview(response.serialize())
    writer.transport.set_write_buffer_limits(0)
    for start in range(0, len(data), SLICE_BYTES):
        if writer.is_closing():
            return
        writer.write(data[start : start + SLICE_BYTES])
        await writer.drain()
    if not writer.is_closing():
        writer.write_eof()
