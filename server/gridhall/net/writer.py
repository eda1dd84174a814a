"""The sending half of a WebSocket."""

import asyncio
from dataclasses import dataclass, field

from gridhall.net.frames import SMALL, SMALL_HEADERS, header
from gridhall.net.outbox import Outbox
from gridhall.runtime.settings import KIB

CONGESTED_BYTES = 64 * KIB

_IDLE, _SOON, _URGENT = range(3)


@dataclass(slots=True, eq=False, repr=False)
class Writer:
    _transport: asyncio.Transport
    _outbox: Outbox
    _pending: list[bytes] = field(default_factory=list)
    _written: int = 0
    _largest: int = 0
    _place: int = _IDLE
    open: bool = True

    @property
    def backlog(self) -> int:
        unwritten = sum(map(len, self._pending)) if self._pending else 0
        return unwritten + self._transport.get_write_buffer_size()

    @property
    def congested(self) -> bool:
        return self.backlog > CONGESTED_BYTES

    @property
    def delivered(self) -> int:
        """How many bytes the kernel has taken so far."""
        return self._written - self._transport.get_write_buffer_size()

    def send(self, message: bytes, urgent: bool = True) -> None:
        length = len(message)
        if length < SMALL:
            self._pending += (SMALL_HEADERS[length], message)
        else:
            self._pending += (header(length), message)
            self._largest = max(self._largest, length)
        if self._place < (place := _URGENT if urgent else _SOON):
            self._place = place
            self._outbox.add(self, urgent)

    def flush(self) -> None:
        self._place = _IDLE
        if self._pending:
            if self.open:
                self.write(b"".join(self._pending))
            self._pending.clear()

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
        elif backlog > self._outbox.backlog_limit + self._largest:
            self._outbox.dropped_readers.inc()
            transport.abort()  # A graceful close would wait behind all that is unread.
