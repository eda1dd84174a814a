"""The sending half of a WebSocket."""

import asyncio
from dataclasses import dataclass, field
from typing import Protocol, cast

from gridhall.net.frames import SMALL, SMALL_HEADERS, frames_of, header
from gridhall.net.outbox import Outbox
from gridhall.runtime.settings import KIB

CONGESTED_BYTES = 64 * KIB

_IDLE, _SOON, _URGENT = range(3)


class _Closable(Protocol):
    def close(self, code: int, reason: str) -> None: ...


@dataclass(slots=True, eq=False, repr=False)
class Writer:
    _transport: asyncio.Transport
    _outbox: Outbox
    _pending: list[bytes] = field(default_factory=list)
    _written: int = 0
    _largest: int = 0
    _place: int = _IDLE
    _large: tuple[tuple[int, int, int], ...] = ()
    """Of each large message that may be unsent: where it ends, its `id`, and its size."""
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

    def send_all(self, messages: tuple[bytes, ...], urgent: bool) -> None:
        frames = frames_of(messages)
        self._pending.append(frames)
        self._largest = max(self._largest, len(frames))
        if self._place < (place := _URGENT if urgent else _SOON):
            self._place = place
            self._outbox.add(self, urgent)

    def hang_up(self, code: int, reason: str) -> None:
        """The transport knows the connection, which a reference here would tie into a cycle."""
        if self.open:
            cast(_Closable, self._transport.get_protocol()).close(code, reason)

    def flush(self) -> None:
        self._place = _IDLE
        if self._pending:
            if self._largest > CONGESTED_BYTES and self.open:
                self._write_uncopied(self._pending)
            elif self.open:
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
        elif backlog > CONGESTED_BYTES:
            self._fall_behind(backlog, len(frames))

    def unsent(self) -> tuple[int, dict[int, int]]:
        """The bytes that wait for it alone, and by `id` the size of each large message."""
        delivered, own = self.delivered, self._transport.get_write_buffer_size()
        self._large = tuple(each for each in self._large if each[0] > delivered)
        own -= sum(min(size, end - delivered) for end, _, size in self._large)
        return own, {identity: size for _, identity, size in self._large}

    def drop(self) -> None:
        if not self._transport.is_closing():
            self._outbox.dropped_readers.inc()
            self._transport.abort()  # A graceful close would wait behind all that is unread.

    def _write_uncopied(self, parts: list[bytes]) -> None:
        """The transport keeps what it is given, so all who wait for a message share it."""
        if self._transport.is_closing():
            return
        if not any(self.unsent()):
            self._largest = max(map(len, parts))
        before = self._written
        for part in parts:
            self._written += len(part)
            if len(part) > CONGESTED_BYTES:
                self._large += ((self._written, id(part), len(part)),)
        self._transport.writelines(parts)
        if backlog := self._transport.get_write_buffer_size():
            self._fall_behind(backlog, self._written - before)
        else:
            self._largest = 0

    def _fall_behind(self, backlog: int, added: int) -> None:
        # A slow reader may be behind by one large snapshot, but not by more and more.
        if backlog > self._outbox.backlog_limit + self._largest:
            self.drop()
        else:
            self._outbox.backlogs.grow(self, added, was_behind=backlog > added)
