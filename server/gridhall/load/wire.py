"""Just enough of a WebSocket client (RFC 6455) to cost far less than the server that it drives."""

import asyncio
import os
import ssl
from base64 import b64encode
from collections.abc import Callable
from random import randbytes
from urllib.parse import urlsplit

from gridhall.wire.refusal import Refusal

TEXT, BINARY, CLOSE, PING, PONG = 0x1, 0x2, 0x8, 0x9, 0xA
FINAL = MASKED = 0x80


def rate_limited(cause: str) -> Refusal:
    return Refusal(
        "rate_limited",
        "The server's limits stopped the load ({cause}). Start it with --no-rate-limits.",
        cause=cause.rstrip("."),
    )


class Wire(asyncio.Protocol):
    """Takes no extensions and no fragments, since servers send neither unasked."""

    _transport: asyncio.Transport

    def __init__(self, receive: Callable[[bytes], None], fail: Callable[[Refusal], None]) -> None:
        self._receive = receive
        self._fail = fail
        self._unread = b""
        self._status: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._open = False

    async def open(self, url: str, subprotocol: str = "") -> None:
        parts = urlsplit(url)
        secure = parts.scheme in ("https", "wss")
        port = parts.port or (443 if secure else 80)
        lines = [
            f"GET {parts.path}{'?' if parts.query else ''}{parts.query} HTTP/1.1",
            f"Host: {parts.netloc}",
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            f"Sec-WebSocket-Key: {b64encode(randbytes(16)).decode()}",
            *([f"Sec-WebSocket-Protocol: {subprotocol}"] if subprotocol else []),
        ]
        try:
            self._transport, _ = await asyncio.get_running_loop().create_connection(
                lambda: self, parts.hostname or "", port, ssl=secure
            )
        except OSError as error:
            plain = error.errno and error.errno > 0 and not isinstance(error, ssl.SSLError)
            cause = os.strerror(error.errno or 0) if plain else error.strerror or repr(error)
        else:
            self._transport.write("\r\n".join([*lines, "", ""]).encode())
            cause = await self._status
            if cause.startswith("HTTP 101"):
                return
            self.close()
            if cause.startswith("HTTP 429"):
                raise rate_limited("Too many connections from this address")
        raise Refusal("unavailable", "Cannot connect to {url}: {cause}.", url=url, cause=cause)

    def send(self, payload: bytes, opcode: int = BINARY) -> None:
        size, key = len(payload), randbytes(4)
        if size < 126:
            head = bytes((FINAL | opcode, MASKED | size))
        elif size < 1 << 16:
            head = bytes((FINAL | opcode, MASKED | 126)) + size.to_bytes(2)
        else:
            head = bytes((FINAL | opcode, MASKED | 127)) + size.to_bytes(8)
        masked = int.from_bytes(payload) ^ int.from_bytes((key * (size // 4 + 1))[:size])
        if self._open:
            self._transport.write(head + key + masked.to_bytes(size))

    def close(self) -> None:
        self._open = False
        if hasattr(self, "_transport"):
            self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._status.done():
            self._status.set_result("the server hung up")
        elif self._open:
            self._open = False
            self._fail(Refusal("unavailable", "The server closed a connection under the load."))

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        at, end = (0 if self._open else self._read_status(data)), len(data)
        while self._open and at + 2 <= end:
            opcode, size, start = data[at] & 0xF, data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > end:
                break
            at = start + size
            if opcode <= BINARY:
                self._receive(data[start:at])
            elif opcode == PING:
                self.send(data[start:at], PONG)
            elif opcode == CLOSE:
                self._transport.abort()
        self._unread = data[at:]

    def _read_status(self, data: bytes) -> int:
        """Give the length of the HTTP response's head, or 0 until it is all here."""
        head, blank, _ = data.partition(b"\r\n\r\n")
        if not blank or self._status.done():
            return 0
        status = head.partition(b"\r\n")[0].partition(b" ")[2].decode(errors="replace")
        self._open = status.startswith("101")
        self._status.set_result(f"HTTP {status[:60]}")
        return len(head + blank)
