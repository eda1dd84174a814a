"""The sending half of a WebSocket."""

import asyncio
from collections.abc import Callable

from gridhall.net.frames import SHORT, SHORT_HEADERS, long_header
from gridhall.net.outbox import Outbox
from gridhall.setting import KIB

CONGESTED_BYTES = 64 * KIB

_IDLE, _SOON, _URGENT = range(3)


class Writer:
    __slots__ = (
        "_backlog_limit",
        "_largest",
        "_on_stall",
        "_outbox",
        "_pending",
        "_pending_bytes",
        "_place",
        "_transport",
        "_written",
        "open",
    )

    def __init__(
        self,
        transport: asyncio.Transport,
        outbox: Outbox,
        backlog_limit: int,
        on_stall: Callable[[], None],
    ) -> None:
        self._transport = transport
        self._outbox = outbox
        self._backlog_limit = backlog_limit
        self._on_stall = on_stall
        self._pending: list[bytes] = []
        self._pending_bytes = self._written = self._largest = 0
        self._place = _IDLE
        self.open = True

    @property
    def backlog(self) -> int:
        return self._pending_bytes + self._transport.get_write_buffer_size()

    @property
    def congested(self) -> bool:
        return self.backlog > CONGESTED_BYTES

    @property
    def delivered(self) -> int:
        """How many bytes the kernel has taken so far."""
        return self._written - self._transport.get_write_buffer_size()

    def send(self, message: bytes, urgent: bool = True) -> None:
        if not self.open:
            return
        length = len(message)
        if length < SHORT:
            self._pending += (SHORT_HEADERS[length], message)
        else:
            self._pending += (long_header(length), message)
            self._largest = max(self._largest, length)
        self._pending_bytes += length
        place = _URGENT if urgent else _SOON
        if self._place < place:
            self._place = place
            self._outbox.add(self, urgent)

    def flush(self) -> None:
        self._place = _IDLE
        if self._pending:
            frames = b"".join(self._pending)
            self._pending.clear()
            self._pending_bytes = 0
            self.write(frames)

    def write(self, frames: bytes) -> None:
        transport = self._transport
        if transport.is_closing():
            return
        transport.write(frames)
        self._written += len(frames)
        backlog = transport.get_write_buffer_size()
        if not backlog:
            self._largest = 0
        # A slow reader may be behind by one large snapshot, but not by more and more.
        elif backlog > self._backlog_limit + self._largest:
            self._on_stall()
