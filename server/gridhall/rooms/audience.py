"""The members that a room has on this node, and sending to them."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gridhall.rooms.companion import Companion
from gridhall.rooms.member import Member, Peer
from gridhall.wire.encoding import encode, event_envelope, event_message

if TYPE_CHECKING:
    from gridhall.rooms.replica import Logged, Replica
    from gridhall.rooms.room import Room

FEW = 2
"""With more members than this, others may well follow, and a small snapshot is kept for them."""


class Audience:
    __slots__ = (
        "_envelope",
        "_followers",
        "_room",
        "_snapshot",
        "companions",
        "members",
        "owed_snapshot",
    )

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._envelope = event_envelope(room.code)
        self._snapshot = b""
        self.owed_snapshot = False
        self.members: dict[Peer, Member] = {}
        self.companions: Sequence[Companion] = ()
        self._followers: Sequence[Companion] = ()

    def employ(self, companions: Sequence[Companion]) -> None:
        self.companions = companions
        self._followers = tuple(each for each in companions if each.follows_events())

    def broadcast(self, message: bytes) -> None:
        for member in self.members.values():
            member.peer.send(message, member.plays)

    def announce(self, replica: "Replica", news: Sequence["Logged"]) -> None:
        """Send events that the replica has just taken in."""
        self._snapshot, is_recast = b"", False
        for seq, event, stored in news:
            if event.changes_roles:
                self._recast(replica)
                is_recast = True
            if event.needs_snapshot:
                self.owed_snapshot = True
            self.broadcast(event_message(self._envelope, stored, seq))
        if is_recast:
            for companion in self.companions:
                companion.follow_roles()
        for companion in self._followers:
            companion.follow([event for _, event, _ in news])

    def lacks_bulky_snapshot(self) -> bool:
        return not self._snapshot and self._room.kind.bulky(self._room.state)

    async def prepare_bulky_snapshot(self) -> None:
        room = self._room
        self._snapshot = self._encode(await asyncio.to_thread(room.kind.view, room.state))

    def admit(self, member: Member) -> None:
        """Add or replace a member, and send them a snapshot."""
        room, peer = self._room, member.peer
        if peer.closed:
            return
        self.members[peer] = member
        peer.rooms[room.code] = room
        snapshot = self._snapshot or self._encode(room.kind.view(room.state))
        if len(self.members) > FEW:
            self._snapshot = snapshot
        peer.send(snapshot, member.plays)
        for companion in self.companions:
            companion.greet(member)

    async def follow_reload(self) -> None:
        self._snapshot = b""
        if self.members and self.lacks_bulky_snapshot():
            await self.prepare_bulky_snapshot()
        self.start_over()

    def start_over(self) -> None:
        """Replace what every member has, after a reload or an event that needs it."""
        self.owed_snapshot = False
        self._recast(self._room.replica)
        for member in list(self.members.values()):
            self.admit(member)

    def dismiss(self, peer: Peer) -> None:
        peer.rooms.pop(self._room.code, None)
        if member := self.members.pop(peer, None):
            for companion in self.companions:
                companion.part(member)

    def close(self) -> None:
        for peer in list(self.members):
            self.dismiss(peer)
        for companion in self.companions:
            companion.close()
        self.employ(())

    def _encode(self, view: Mapping[str, Any]) -> bytes:
        room = self._room
        about = {"type": "snapshot", "room": room.code, "seq": room.replica.seq}
        return encode(about | {"kind": room.kind.name, "state": view})

    def _recast(self, replica: "Replica") -> None:
        for peer, member in self.members.items():
            member.plays = member.wants_to_play and replica.kind.plays(replica.state, peer.user)
