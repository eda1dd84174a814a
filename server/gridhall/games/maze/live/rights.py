"""Tells each member of a maze what they may do, so that pages need not know the rules."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple, Self

from gridhall.games.maze.room.access import RIGHTS, Access
from gridhall.games.maze.room.state import Session
from gridhall.rooms.extension import Extension, Room
from gridhall.rooms.kind import Logged
from gridhall.rooms.member import Member, Peer
from gridhall.wire.encoding import encode

QUIET_SECONDS = 0.04
"""Looking through the history after every stroke would cost more than the strokes."""


class Standing(NamedTuple):
    """All that rights depend on."""

    access: Access
    undoers: set[str]
    redoers: set[str]
    is_asking: bool

    @classmethod
    def of(cls, session: Session) -> Self:
        undoers = {change.user for change in session.history.undoable()}
        redoers = {change.user for change in session.history.redoable()}
        return cls(session.access, undoers, redoers, session.is_asking)

    def rights(self, user: str, plays: bool) -> list[str]:
        held_back = self.is_asking and user != self.access.owner
        offered = RIGHTS if plays and not held_back else ("manage",)
        may: list[str] = [right for right in offered if not self.access.objection(user, right)]
        if "draw" in may and user in self.undoers:
            may.append("undo")
        if "draw" in may and user in self.redoers:
            may.append("redo")
        return may


class Rights(Extension):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._standing: Standing | None = None
        self._told: dict[Peer, bytes] = {}
        self._due = False

    def on_snapshot(self, member: Member) -> None:
        self._told.pop(member.peer, None)
        self._tell(member, self._review())

    def on_leave(self, member: Member) -> None:
        self._told.pop(member.peer, None)

    def on_events(self, news: Sequence[Logged]) -> None:
        self._review_soon()

    def resync(self) -> None:
        self._standing = None  # A member may have chosen another role.
        self._review_soon()

    def _review_soon(self) -> None:
        if self._told and not self._due:
            self._due = True
            self.room.spawn(self._review_after_pause())

    async def _review_after_pause(self) -> None:
        await asyncio.sleep(QUIET_SECONDS)
        self._due = False
        self._review()

    def _review(self) -> Standing:
        standing = Standing.of(self.room.copy.state)
        if standing != self._standing:
            self._standing = standing
            for peer in self._told:
                self._tell(self.room.members[peer], standing)
        return standing

    def _tell(self, member: Member, standing: Standing) -> None:
        peer = member.peer
        plays = member.wants_to_play and standing.access.plays(peer.user)
        fields = {
            "role": "player" if plays else "spectator",
            "may": standing.rights(peer.user, plays),
        }
        message = encode({"type": "rights", "room": self.room.code, **fields})
        if self._told.get(peer) != message:
            self._told[peer] = message
            peer.send(message, False)
