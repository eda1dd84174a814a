"""Who is in a room. Each node stores a roster, which counts for as long as the node lives."""

import asyncio
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from msgspec import Struct, msgpack

from gridhall.rooms.extension import Extension
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.member import NOBODY, Member, Peer
from gridhall.store.node_messages import NodeMessage
from gridhall.store.rosters import Rosters
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

TOPIC = "presence"
NAMED = 50
QUIET_SECONDS = 0.05
RETRY_SECONDS = 1.0
MESSAGES_PER_SECOND = 500
"""A crowd hears of comings and goings less often, so that presence never crowds out moves."""
FORGET_DEAD_MS = 3600 * 1000

_NO_ROSTERS: Mapping[str, bytes] = {}


class Person(Struct, frozen=True, gc=False):
    user: str
    name: str
    role: Literal["player", "spectator"]


class Roster(Struct):
    people: list[Person]
    count: int
    time: int = 0

    @classmethod
    def of(cls, people: Iterable[Person], first: Collection[str], unnamed: int = 0) -> "Roster":
        """Each user once, in the highest role that any of their tabs has. All of `first` are
        named, so that other nodes can tell who of them is gone.
        """
        unique: dict[str, Person] = {}
        for person in sorted(people, key=lambda p: (p.user not in first, p.role != "player")):
            unique.setdefault(person.user, person)
        return cls(list(unique.values())[: max(NAMED, len(first))], len(unique) + unnamed)


_decode_roster = msgpack.Decoder(Roster).decode


def merged(stored: Mapping[str, bytes], living: Collection[str], first: Collection[str]) -> Roster:
    rosters = [_decode_roster(stored[node]) for node in sorted(stored) if node in living]
    unnamed = sum(roster.count - len(roster.people) for roster in rosters)
    return Roster.of((person for roster in rosters for person in roster.people), first, unnamed)


@dataclass(slots=True, eq=False)
class Presence(Extension):
    """An update waits for a quiet moment, asks Redis if it must, and then tells the members."""

    topic = TOPIC
    rosters: Rosters
    heartbeat: Heartbeat
    _own: int = hash((0,))
    """Hashes are kept of this node's last roster and of the last message, to save memory."""
    _shown: int | None = None
    _changed_at: int = 0
    _others: Mapping[str, bytes] = field(default_factory=lambda: _NO_ROSTERS)
    _newcomers: list[Peer] = field(default_factory=list)
    _timer: asyncio.TimerHandle | None = None
    """Stays set until the update that it starts is over, or the room closes."""
    _is_outdated: bool = False
    _must_read: bool = False
    _must_tell: bool = False

    @property
    def busy(self) -> bool:
        return self._timer is not None

    def on_snapshot(self, member: Member) -> None:
        self._newcomers.append(member.peer)
        self._update_soon()

    def on_leave(self, member: Member) -> None:
        self._update_soon()

    def on_roles(self) -> None:
        self._update_soon()

    def on_node_message(self, body: bytes) -> None:
        self._read_soon()

    def resync(self) -> None:
        self._must_tell = True  # This node's last message may be among the lost.
        self._read_soon()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _read_soon(self) -> None:
        if self.room.members or self._shown is not None:  # It has, or has had, members.
            self._must_read = True
            self._update_soon()

    def _update_soon(self) -> None:
        self._is_outdated = True
        if not self.busy:
            self._update_in(QUIET_SECONDS + len(self.room.members) / MESSAGES_PER_SECOND)

    def _update_in(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._update)

    def _update(self) -> None:
        room, heartbeat = self.room, self.heartbeat
        own, must_read, must_tell = self._own_roster(), self._must_read, self._must_tell
        self._is_outdated = self._must_read = self._must_tell = False
        if (who := hash((own.count, *own.people))) != self._own:
            own.time = self._changed_at = heartbeat.now()
            self._own, must_tell = who, True
        if not (must_read or must_tell):
            return self._finish(own)
        dead = {
            node: roster
            for node, roster in self._others.items()
            if node not in heartbeat.nodes
            and heartbeat.now() - _decode_roster(roster).time > FORGET_DEAD_MS
        }
        packed = encode(own) if own.count else b""
        news, then = NodeMessage(heartbeat.node, TOPIC), partial(self._take_rosters, own)
        return self.rosters.exchange(
            room.keys, news, packed, dead, must_tell, room.subscribed, then
        )

    def _own_roster(self) -> Roster:
        room = self.room
        people = [
            Person(peer.user, peer.name, "player" if member.plays else "spectator")
            for peer, member in room.members.items()
        ]
        own = Roster.of(people, room.copy.kind.people(room.copy.state))
        own.time = self._changed_at
        return own

    def _take_rosters(self, own: Roster, others: Mapping[str, bytes] | Refusal) -> None:
        if not self.busy:
            return  # The room has closed.
        if isinstance(others, Refusal):  # The last rosters stand until Redis is back.
            self._must_tell = True
            self._update_in(RETRY_SECONDS)
            self._show(own)
        else:
            self._others = others or _NO_ROSTERS
            self._finish(own)

    def _finish(self, own: Roster) -> None:
        self._timer = None
        self._show(own)
        if self._is_outdated:
            self._update_soon()

    def _show(self, roster: Roster) -> None:
        room, heartbeat = self.room, self.heartbeat
        expected = room.copy.kind.people(room.copy.state)
        if self._others:
            roster = merged(
                {**self._others, heartbeat.node: encode(roster)}, heartbeat.nodes, expected
            )
        here = {person.user for person in roster.people}
        # An absence counts only while this node was there to see it.
        room.gone = {
            user: max(room.gone.get(user, heartbeat.now()), heartbeat.unbroken_since)
            for user in sorted(expected)
            if user not in here
        } or NOBODY
        fields = {"people": roster.people[:NAMED], "count": roster.count, "gone": room.gone}
        message = encode({"type": "presence", "room": room.code, **fields})
        for peer in room.members if hash(message) != self._shown else set(self._newcomers):
            if peer in room.members:
                peer.send(message, False)
        self._shown = hash(message)
        self._newcomers.clear()
