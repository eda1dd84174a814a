"""Sending a command to a room from inside the server."""

import asyncio

from msgspec import msgpack

from gridhall.rooms.kind import Command
from gridhall.rooms.member import JoinedRoom, Member, Request
from gridhall.wire.decoding import type_name
from gridhall.wire.refusal import Refusal


class Sender:
    """The peer behind one request. It joins nothing, so it never counts as present."""

    closed = congested = account = muted = False

    def __init__(self, user: str) -> None:
        self.user = self.name = user
        self.rooms: tuple[str, ...] = ()
        self._answered = asyncio.Event()
        self._refusal: Refusal | None = None

    async def ask(self, room: JoinedRoom, request_id: str, command: Command) -> None:
        """Returns once the command is committed, or raises its `Refusal`."""
        frame, member = msgpack.encode(command), Member(self, wants_to_play=True)
        room.submit(Request(self, request_id, type_name(type(command)), frame, member))
        await self._answered.wait()
        if self._refusal:
            raise self._refusal

    def send(self, message: bytes, urgent: bool = True) -> None:
        self._answered.set()

    def send_all(self, messages: tuple[bytes, ...], urgent: bool) -> None:
        """It is no member, so it hears no events."""

    def refuse(self, request_id: str, refusal: Refusal, room: str | None = None) -> None:
        self._refusal = refusal
        self._answered.set()

    def hang_up(self, code: int, reason: str) -> None:
        """It has no connection."""
