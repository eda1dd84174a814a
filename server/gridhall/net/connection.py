"""One WebSocket, over the Sans-I/O protocol of `websockets`: frames in, messages out."""

import asyncio
import time
from dataclasses import dataclass

from websockets.exceptions import PayloadTooBig
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side, State

from gridhall.net.frames import PING, is_pong, small_messages, wire_size
from gridhall.net.limits import Limits
from gridhall.net.partial_messages import PartialMessages
from gridhall.net.session import Session
from gridhall.net.writer import Writer
from gridhall.runtime.settings import KIB
from gridhall.wire.refusal import Refusal

CLOSE_SECONDS = 3.0
THROTTLE_SECONDS = 0.1


@dataclass(slots=True, eq=False, repr=False)
class Connection(asyncio.Protocol):
    """The library's state is half of a connection's memory, and holds nothing between messages.

    So it is made when something unusual arrives, and let go again at the next `check`.
    """

    _transport: asyncio.Transport
    _writer: Writer
    _session: Session
    _limits: Limits
    _unfinished: PartialMessages
    _connections: "dict[Connection, None]"
    """It is among them for as long as it is open."""
    _parser: Protocol | None = None
    _unparsed: int = 0
    """Bytes given to the library that it has not yet handed back as frames."""
    _fragments: bytearray | None = None
    _between_messages: bool = True
    _opened: float = 0
    _last_sign_of_life: float = 0
    _heard: bool = False
    _pinged: bool = False
    _was_behind: bool = False
    _delivered: int = 0

    def __post_init__(self) -> None:
        self._opened = self._last_sign_of_life = time.monotonic()
        self._session.quota.connections += 1
        self._connections[self] = None

    def connection_lost(self, exc: Exception | None) -> None:
        self._session.quota.connections -= 1
        del self._connections[self]
        self._end()

    def data_received(self, data: bytes) -> None:
        self._heard = True
        if self._between_messages:
            messages, data = small_messages(data)
            for message in messages:
                self._session.receive(message)
        if data and self._between_messages and is_pong(data):
            self._session.count_frame()
        elif data:
            self._parse(data)
        if self._session.flooding:
            self._throttle()

    def close(self, code: int, reason: str) -> None:
        if self._writer.open:
            self._protocol().fail(code, reason)
            self._write_control_frames()

    def abort(self) -> None:
        self._transport.abort()

    def _evict(self) -> None:
        self.close(CloseCode.TRY_AGAIN_LATER, "too much is held for unfinished messages")

    def check(self, now: float) -> None:
        """Enforce the timeouts. The node calls this in turn, which spares a timer each."""
        limits, writer = self._limits, self._writer
        # Someone still reading a large snapshot cannot answer a ping that waits behind it.
        reading = self._was_behind and writer.delivered > self._delivered
        self._was_behind = writer.backlog > 0
        if self._was_behind:
            self._delivered = writer.delivered
        if writer.open and (self._heard or reading):
            self._last_sign_of_life, self._heard, self._pinged = now, False, False
        silence = now - self._last_sign_of_life
        if silence > (2 * limits.keepalive_seconds if writer.open else CLOSE_SECONDS):
            self.abort()
        elif self._session.is_stranger and now - self._opened > limits.hello_seconds:
            self.close(CloseCode.POLICY_VIOLATION, "no hello in time")
        elif writer.open and silence > limits.keepalive_seconds and not self._pinged:
            self._pinged = True
            writer.write(PING)
        if self._between_messages and self._parser:
            self._parser.parser.close()  # It refers to its owner: a cycle, slow to be freed.
            self._parser = None

    def _protocol(self) -> Protocol:
        if self._parser is None:
            self._parser = Protocol(Side.SERVER, max_size=self._limits.max_message_kib * KIB)
        return self._parser

    def _parse(self, data: bytes) -> None:
        protocol = self._protocol()
        protocol.receive_data(data)
        self._unparsed += len(data)
        for frame in protocol.events_received():
            assert isinstance(frame, Frame)
            self._unparsed -= wire_size(len(frame.data))
            if frame.opcode is Opcode.BINARY and frame.fin:
                self._session.receive(bytes(frame.data))
            else:
                self._receive_unusual(frame)
        if protocol.writes:
            self._write_control_frames()
        if self._writer.open:
            self._between_messages = not self._unparsed and self._fragments is None
            held = len(protocol.reader.buffer) + len(self._fragments or b"")
            self._unfinished.hold(self._evict, held)

    def _receive_unusual(self, frame: Frame) -> None:
        self._session.count_frame()
        if frame.opcode is Opcode.TEXT and frame.fin:
            refusal = Refusal("bad_request", "Send MessagePack in binary messages, not text.")
            self._session.refuse(None, refusal)
        elif frame.opcode in (Opcode.TEXT, Opcode.BINARY):
            self._fragments = bytearray(frame.data)
        elif frame.opcode is Opcode.CONT and self._fragments is not None:
            self._fragments += frame.data
            if frame.fin:
                message, self._fragments = bytes(self._fragments), None
                self._session.receive(message)

    def _write_control_frames(self) -> None:
        protocol = self._protocol()
        if isinstance(protocol.parser_exc, PayloadTooBig):
            most = self._limits.max_message_kib
            refusal = Refusal("too_large", "A message can have {most} KiB at most.", most=most)
            self._session.refuse(None, refusal)
        self._writer.flush()
        for data in protocol.data_to_send():
            if data:
                self._writer.write(data)
            elif not self._transport.is_closing():
                # Only our half is closed: a reset could destroy the last words on their way.
                self._transport.write_eof()
        if protocol.state is not State.OPEN:
            self._end()

    def _end(self) -> None:
        if self._writer.open:
            self._writer.open = self._between_messages = False
            self._fragments = None
            self._last_sign_of_life = time.monotonic()
            self._unfinished.hold(self._evict, 0)
            self._session.disconnect()

    def _throttle(self) -> None:
        """Refusing costs too, so a flood is read more slowly."""

        def resume() -> None:
            if not self._transport.is_closing():
                self._transport.resume_reading()

        self._session.flooding = False
        if not self._transport.is_closing():
            self._transport.pause_reading()
            asyncio.get_running_loop().call_later(THROTTLE_SECONDS, resume)
