"""A room's chat. Redis has the lines, and a message tells the other nodes to read the new ones."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from gridhall.rooms.codes import no_such_room, request_digest
from gridhall.rooms.extension import Extension, ExtensionRequest
from gridhall.rooms.kind import SERVER
from gridhall.rooms.member import Member, Peer
from gridhall.runtime.policy import Policy
from gridhall.runtime.text import clean_text
from gridhall.store.chats import DELETION, LINES_KEPT, Chats, Line, Reception, deleted_by
from gridhall.store.keys import RoomKeys
from gridhall.store.node_messages import NodeMessage
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

TOPIC = "chat"
LINE_LENGTH = 300
RETRY_SECONDS = 1.0
MESSAGES_PER_SECOND = 5000
"""A crowd gets its lines in batches, so that chat never crowds out moves."""


class Say(ExtensionRequest, frozen=True, tag="say"):
    id: str
    text: str


def clean_line(text: str) -> str:
    cleaned = clean_text(text) if len(text) <= 4 * LINE_LENGTH else text
    if len(cleaned) > LINE_LENGTH:
        raise Refusal(
            "too_large", "A message can have {most} characters at most.", most=LINE_LENGTH
        )
    if not cleaned:
        raise Refusal("bad_request", "A message cannot be empty.")
    return cleaned


@dataclass(slots=True, eq=False)
class Chat(Extension):
    requests = (Say,)
    topic = TOPIC
    chats: Chats
    policy: Policy
    _lines: Sequence[Line] = ()
    _earlier: Sequence[Line] | None = None
    """What was said in the rooms that this one follows, once it has been read."""
    _last: int = 0
    """The time of this room's own latest line."""
    _withheld: dict[Peer, deque[Line]] | None = None
    _outdated: bool = True
    _reading: bool = False

    def on_snapshot(self, member: Member) -> None:
        self._forget(member.peer)
        self._deliver(self._lines, [member.peer])
        if self._outdated:
            self.resync()

    def on_leave(self, member: Member) -> None:
        self._forget(member.peer)

    def on_roles(self) -> None:
        if self._withheld:
            withheld, self._withheld = self._withheld, None
            for peer, lines in withheld.items():
                self._deliver(list(lines), [peer])

    def on_node_message(self, body: bytes) -> None:
        self.resync()

    def resync(self) -> None:
        self._outdated = True
        if self.room.members and self.policy.chat and not self._reading:
            self._reading = True
            self.room.spawn(self._read())

    def handle(self, member: Member, request: Say) -> Awaitable[Mapping[str, Any]]:
        room, user = self.room, member.peer.user
        if not self.policy.chat:
            raise Refusal("not_allowed", "Chat is turned off on this server.")
        if user in room.copy.kind.muted(room.copy.state):
            raise Refusal("not_allowed", "The owner removed you, so you cannot chat here.")
        if member.peer.muted:
            raise Refusal("not_allowed", "A moderator has muted you.")
        plays = member.plays or user in room.copy.kind.people(room.copy.state)
        line = Line(0, user, "player" if plays else "spectator", clean_line(request.text))
        digest, news = request_digest(user, request.id), NodeMessage(room.node, TOPIC)
        return self._answer(self.chats.say(room.keys, digest, line, news, self.policy.chat_lines))

    def _forget(self, peer: Peer) -> None:
        if self._withheld:
            self._withheld.pop(peer, None)

    async def _answer(self, reception: Awaitable[int]) -> Mapping[str, Any]:
        match await reception:
            case Reception.TOO_FAST:
                raise Refusal("rate_limited", "That is a lot of messages. Wait a few seconds.")
            case Reception.NO_ROOM:
                raise no_such_room()
        self.resync()
        return {}

    async def _read(self) -> None:
        room = self.room
        try:
            while self._outdated:
                self._outdated = False
                try:
                    news = await self._unread()
                except Refusal:
                    self._outdated = True
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                if news:
                    gone, lines = deleted_by(news), [*self._lines, *news]
                    self._lines = [line for line in lines if line.time not in gone][-LINES_KEPT:]
                    self._withheld = self._withheld and {
                        peer: deque((line for line in held if line.time not in gone), LINES_KEPT)
                        for peer, held in self._withheld.items()
                    }
                    self._deliver(news, room.members)
                    await asyncio.sleep(len(room.members) / MESSAGES_PER_SECOND)
        finally:
            self._reading = False

    async def _unread(self) -> list[Line]:
        copy = self.room.copy
        news = await self.chats.lines(self.room.keys, self._last)
        last = news[-1].time if news else self._last
        if self._earlier is None:
            reads = [self.chats.lines(RoomKeys(code), 0) for code in copy.kind.earlier(copy.state)]
            self._earlier = tuple(chain(*await asyncio.gather(*reads)))[-LINES_KEPT:]
            news = [*self._earlier, *news][-LINES_KEPT:]
        self._last = last
        return news

    def _is_for_players(self, line: Line, insiders: Collection[str]) -> bool:
        return line.user in insiders or line in (self._earlier or ())

    def _deliver(self, lines: Sequence[Line], peers: Iterable[Peer]) -> None:
        if not lines:
            return
        kind, state = self.room.copy.kind, self.room.copy.state
        hushed, whole = kind.hushed(state), self._message(lines)
        insiders = {*kind.people(state), SERVER}
        for peer in peers:
            # By user, not by role: a player who also watches from another tab learns nothing.
            if peer.user not in hushed:
                peer.send(whole, False)
                continue
            if allowed := [line for line in lines if self._is_for_players(line, insiders)]:
                peer.send(self._message(allowed), False)
            if others := [line for line in lines if not self._is_for_players(line, insiders)]:
                self._withheld = self._withheld or {}
                self._withheld.setdefault(peer, deque(maxlen=LINES_KEPT)).extend(others)

    def _message(self, lines: Sequence[Line]) -> bytes:
        gone = deleted_by(lines)
        said = [line for line in lines if line.role != DELETION and line.time not in gone]
        message = {"type": "chat", "room": self.room.code, "lines": said}
        return encode(message | {"deleted": gone} if gone else message)
