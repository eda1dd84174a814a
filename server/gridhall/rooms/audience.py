"""The members that a room has on this node, and sending to them."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from gridhall.rooms.companion import Companion
from gridhall.rooms.member import Member, Peer
from gridhall.rooms.messages import EventEnvelope, encode

if TYPE_CHECKING:
    from gridhall.rooms.replica import Logged, Replica


class Audience:
    __slots__ = (
        "_code",
        "_envelope",
        "_snapshot",
        "_snapshot_tag",
        "companions",
        "members",
        "owed_snapshot",
    )

    def __init__(self, code: str) -> None:
        self._code = code
        self._envelope = EventEnvelope(code)
        self._snapshot = b""
        self._snapshot_tag = 0
        self.owed_snapshot = False
        self.members: dict[Peer, Member] = {}
        self.companions: Sequence[Companion] = ()

    def broadcast(self, message: bytes) -> None:
        for peer, member in self.members.items():
            peer.send(message, member.plays)

    def announce(self, replica: "Replica", news: Sequence["Logged"]) -> None:
        """Send events that the replica has just taken in."""
        self._snapshot = b""
        events = []
        for seq, event, stored in news:
            if event.changes_roles:
                self._recast(replica)
            self.owed_snapshot |= event.needs_snapshot
            self.broadcast(self._envelope.wrap(stored, seq))
            events.append(event)
        for companion in self.companions:
            companion.follow(events)

    async def prepare_snapshot(self, replica: "Replica") -> None:
        """Encode the state once, for all who are admitted before it changes."""
        if self._snapshot and self._snapshot_tag == replica.tag:
            return
        kind, state = replica.kind, replica.state
        view = await asyncio.to_thread(kind.view, state) if kind.bulky(state) else kind.view(state)
        about = {"type": "snapshot", "room": self._code, "seq": replica.seq, "kind": kind.name}
        self._snapshot, self._snapshot_tag = encode(about | {"state": view}), replica.tag

    def admit(self, member: Member) -> None:
        """Add or replace a member, and send them the prepared snapshot."""
        peer = member.peer
        if peer.closed:
            return
        self.members[peer] = member
        peer.rooms.add(self._code)
        peer.send(self._snapshot, member.plays)
        for companion in self.companions:
            companion.greet(member)

    async def start_over(self, replica: "Replica") -> None:
        """Replace what every member has, after a reload or an event that needs it."""
        self.owed_snapshot = False
        if self.members:
            await self.prepare_snapshot(replica)
            self._recast(replica)
            for member in list(self.members.values()):
                self.admit(member)

    def dismiss(self, peer: Peer) -> None:
        peer.rooms.discard(self._code)
        if member := self.members.pop(peer, None):
            for companion in self.companions:
                companion.part(member)

    def close(self) -> None:
        for peer in list(self.members):
            self.dismiss(peer)
        for companion in self.companions:
            companion.close()
        self.companions, self._snapshot = (), b""

    def _recast(self, replica: "Replica") -> None:
        for peer, member in self.members.items():
            member.plays = member.wants_to_play and replica.kind.plays(replica.state, peer.user)
