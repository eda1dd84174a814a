"""The members that a room has on this node, and sending them its events and snapshots."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gridhall.rooms.extension import Extension
from gridhall.rooms.kind import Logged
from gridhall.rooms.log.replica import Replica
from gridhall.rooms.member import Member, Peer
from gridhall.wire.encoding import encode, event_message

FEW = 2
"""With more members than this, others may well follow, and a small snapshot is kept for them."""


@dataclass(slots=True, eq=False)
class Members:
    code: str
    by_peer: dict[Peer, Member]
    envelope: bytes
    replica: Replica = field(init=False)
    extensions: Sequence[Extension] = ()
    followers: Sequence[Extension] = ()
    """Those that hear events. The others' memory stays cold during a move."""
    owed_snapshot: bool = False
    _snapshot: bytes = b""

    def broadcast(self, message: bytes) -> None:
        for member in self.by_peer.values():
            member.peer.send(message, member.plays)

    def announce(self, news: Sequence[Logged]) -> None:
        """Send events that the replica has just taken in."""
        self._snapshot, roles_changed, messages = b"", False, []
        for seq, event, stored in news:
            roles_changed |= event.changes_roles
            if event.needs_snapshot:
                self._owe_snapshot(event.__struct_config__.tag)
            messages.append(event_message(self.envelope, stored, seq))
        if roles_changed:
            self._update_roles()
        if len(messages) == 1:
            self.broadcast(messages[0])
        else:
            shared = tuple(messages)
            for member in self.by_peer.values():
                member.peer.send_all(shared, member.plays)
        for extension in self.extensions if roles_changed else ():
            extension.on_roles()
        for extension in self.followers:
            extension.on_events(news)

    @property
    def lacks_bulky_snapshot(self) -> bool:
        return not self._snapshot and self.replica.kind.bulky(self.replica.state)

    async def prepare_snapshot(self) -> None:
        """Make one in a thread, so that `admit` need not."""
        view = await asyncio.to_thread(self.replica.kind.view, self.replica.state)
        self._snapshot = self._encode(view)

    def admit(self, member: Member) -> None:
        """Add or replace a member, and send them a snapshot."""
        replica, peer = self.replica, member.peer
        if peer.closed:
            return
        if peer not in self.by_peer:
            peer.rooms += (self.code,)
        self.by_peer[peer], member.owed_snapshot = member, False
        snapshot = self._snapshot or self._encode(replica.kind.view(replica.state))
        if len(self.by_peer) > FEW:
            self._snapshot = snapshot
        peer.send(snapshot, member.plays)
        for extension in self.extensions:
            extension.on_snapshot(member)

    async def switch_to(self, replica: Replica) -> None:
        self.replica, self._snapshot = replica, b""
        if self.by_peer and self.lacks_bulky_snapshot:
            await self.prepare_snapshot()
        self._owe_snapshot()
        self.resend_snapshot()

    def resend_snapshot(self) -> None:
        """To those who are owed one, after a reload or an event that needs it."""
        self.owed_snapshot = False
        self._update_roles()
        for member in list(self.by_peer.values()):
            if member.owed_snapshot:
                self.admit(member)

    def dismiss(self, peer: Peer) -> None:
        if member := self.by_peer.pop(peer, None):
            peer.rooms = tuple(code for code in peer.rooms if code != self.code)
            for extension in self.extensions:
                extension.on_leave(member)

    def close(self) -> None:
        for peer in list(self.by_peer):
            self.dismiss(peer)
        for extension in self.extensions:
            extension.close()
        self.extensions = self.followers = ()

    def _owe_snapshot(self, event_name: object = None) -> None:
        for member in self.by_peer.values():
            if event_name not in member.understands:
                self.owed_snapshot = member.owed_snapshot = True

    def _encode(self, view: Mapping[str, Any]) -> bytes:
        about = {"type": "snapshot", "room": self.code, "seq": self.replica.seq}
        return encode(about | {"kind": self.replica.kind.name, "state": view})

    def _update_roles(self) -> None:
        kind, state = self.replica.kind, self.replica.state
        for peer, member in self.by_peer.items():
            member.plays = member.wants_to_play and kind.plays(state, peer.user)
