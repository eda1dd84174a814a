"""Where people are pointing. Only the latest matters, so nothing is stored or queued."""

import asyncio
import time
from itertools import chain, islice
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, msgpack

from gridhall.rooms.extension import Extension, ExtensionRequest, Room
from gridhall.rooms.member import Member, Peer
from gridhall.wire.encoding import encode

SHOWN = 50
FRAME_SECONDS = 1 / 15
MESSAGES_PER_SECOND = 2000
"""A crowd sees cursors move less often, so that they never crowd out events."""
REST_SECONDS = 10.0
"""Also how long the cursors of a node that has died stay."""

Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e6, le=1e6)]


class PointAt(ExtensionRequest, frozen=True, tag="point"):
    gathered = True
    at: tuple[Coordinate, Coordinate] | None = None


class Cursor(Struct, frozen=True):
    user: str
    name: str
    at: tuple[float, float]


_decode_shared = msgpack.Decoder(tuple[str, list[Cursor]]).decode


class Cursors(Extension):
    requests = (PointAt,)
    topic = "cursors"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._here: dict[Peer, tuple[Cursor, float]] = {}
        self._elsewhere: dict[str, tuple[list[Cursor], float]] = {}
        """Both with the time until which they show."""
        self._told: list[Cursor] = []
        self._shown: list[Cursor] = []
        self._behind: set[Peer] = set()
        self._running = False

    def handle(self, member: Member, request: PointAt) -> None:
        peer = member.peer
        if request.at is None:
            self._here.pop(peer, None)
        elif member.plays:
            cursor = Cursor(peer.user, peer.name, request.at)
            self._here[peer] = cursor, time.monotonic() + REST_SECONDS
            self._wake()

    def on_snapshot(self, member: Member) -> None:
        if self._shown:
            self._behind.add(member.peer)

    def on_leave(self, member: Member) -> None:
        self._here.pop(member.peer, None)
        self._behind.discard(member.peer)

    def on_node_message(self, body: bytes) -> None:
        node, cursors = _decode_shared(body)
        self._elsewhere[node] = cursors, time.monotonic() + REST_SECONDS
        self._wake()

    def _wake(self) -> None:
        if not self._running:
            self._running = True
            self.room.spawn(self._run())

    async def _run(self) -> None:
        """Runs for as long as any cursor shows, or anyone has yet to see the last one go."""
        try:
            while self._here or self._elsewhere or self._shown or self._behind:
                self._expire()
                self._share()
                crowd_seconds = len(self.room.members) / MESSAGES_PER_SECOND
                await asyncio.sleep(max(FRAME_SECONDS, crowd_seconds))
        finally:
            self._running = False

    def _expire(self) -> None:
        now, members = time.monotonic(), self.room.members
        here = ((peer, each) for peer, each in self._here.items() if members[peer].plays)
        self._here = {peer: (cursor, until) for peer, (cursor, until) in here if until > now}
        self._elsewhere = {node: each for node, each in self._elsewhere.items() if each[-1] > now}

    def _share(self) -> None:
        room = self.room
        here = [cursor for cursor, _ in islice(self._here.values(), SHOWN)]
        if here != self._told:
            self._told = here
            room.publish(self.topic, encode((room.node, here)))
        everywhere = chain(here, *(cursors for cursors, _ in self._elsewhere.values()))
        shown = list({cursor.user: cursor for cursor in everywhere}.values())[:SHOWN]
        if shown != self._shown:
            self._shown, self._behind = shown, set(room.members)
        if ready := [peer for peer in self._behind if not peer.congested]:
            message = encode({"type": "cursors", "room": room.code, "cursors": shown})
            for peer in ready:
                peer.send(message, False)
            self._behind.difference_update(ready)
