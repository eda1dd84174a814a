"""Who is in a room. Each node stores a roster, which counts for as long as the node lives."""

import asyncio
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, msgpack

from gridhall.refusal import Refusal
from gridhall.rooms.companion import Companion
from gridhall.rooms.member import NOBODY, Member, Peer
from gridhall.rooms.messages import encode
from gridhall.store.notes import Note

if TYPE_CHECKING:
    from gridhall.rooms.room import Room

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
        """Each user once, in the highest role that any of their tabs has."""
        unique: dict[str, Person] = {}
        for person in sorted(people, key=lambda p: (p.user not in first, p.role != "player")):
            unique.setdefault(person.user, person)
        return cls(list(unique.values())[:NAMED], len(unique) + unnamed)

    def packed(self) -> bytes:
        return encode(self) if self.count else b""


_decode_roster = msgpack.Decoder(Roster).decode


def merged(stored: Mapping[str, bytes], living: Collection[str], first: Collection[str]) -> Roster:
    rosters = [_decode_roster(stored[node]) for node in sorted(stored) if node in living]
    unnamed = sum(roster.count - len(roster.people) for roster in rosters)
    return Roster.of((person for roster in rosters for person in roster.people), first, unnamed)


class Presence(Companion):
    __slots__ = (
        "_changed_at",
        "_is_outdated",
        "_must_read",
        "_must_tell",
        "_newcomers",
        "_others",
        "_own",
        "_shown",
        "_timer",
    )
    topic = TOPIC

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        self._own = hash(b"")
        """Hashes are kept of this node's last roster and of the last message, to save memory."""
        self._changed_at = 0
        self._others = _NO_ROSTERS
        self._shown: int | None = None
        self._newcomers: list[Peer] = []
        self._timer: asyncio.TimerHandle | None = None
        """Stays set until the update that it starts is over."""
        self._is_outdated = self._must_read = self._must_tell = False

    @property
    def busy(self) -> bool:
        return self._timer is not None

    def greet(self, member: Member) -> None:
        self._newcomers.append(member.peer)
        self.recast()

    def part(self, member: Member) -> None:
        self.recast()

    def recast(self) -> None:
        self._is_outdated = True
        if self._timer is None:
            self._update_in(QUIET_SECONDS + len(self.room.members) / MESSAGES_PER_SECOND)

    def hear(self, note: bytes) -> None:
        if self.room.members or self._shown is not None:
            self._must_read = True
            self.recast()

    def resync(self) -> None:
        self._must_tell = True  # This node's last note may be among the lost.
        self.hear(b"")

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _update_in(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._update)

    def _update(self) -> None:
        room, pulse = self.room, self.room.hall.pulse
        own = self._take_roll()
        must_read, must_tell = self._must_read, self._must_tell
        self._is_outdated = self._must_read = self._must_tell = False
        if not (must_read or must_tell):
            return self._show(own)
        dead = {
            node: roster
            for node, roster in self._others.items()
            if node not in pulse.nodes
            and pulse.now() - _decode_roster(roster).time > FORGET_DEAD_MS
        }
        note, then = Note(pulse.node, TOPIC), partial(self._take_rosters, own)
        return room.hall.store.notes.exchange_rosters(
            room.keys, note, own.packed(), dead, must_tell, room.subscription.active, then
        )

    def _take_roll(self) -> Roster:
        room = self.room
        people = [
            Person(peer.user, peer.name, "player" if member.plays else "spectator")
            for peer, member in room.members.items()
        ]
        own = Roster.of(people, room.kind.people(room.state))
        own.time = self._changed_at
        if hash(own.packed()) != self._own:
            own.time = self._changed_at = room.hall.pulse.now()
            self._own, self._must_tell = hash(own.packed()), True
        return own

    def _take_rosters(self, own: Roster, others: Mapping[str, bytes] | Refusal) -> None:
        if self._timer is None:
            return  # The room has closed.
        if isinstance(others, Refusal):  # The last rosters stand until Redis is back.
            self._show(own)
            self.close()
            self._must_tell = True
            self._update_in(RETRY_SECONDS)
        else:
            self._others = others or _NO_ROSTERS
            self._show(own)

    def _show(self, roster: Roster) -> None:
        room, pulse = self.room, self.room.hall.pulse
        expected = room.kind.people(room.state)
        if self._others:
            roster = merged({**self._others, pulse.node: encode(roster)}, pulse.nodes, expected)
        here = {person.user for person in roster.people}
        # An absence counts only while this node was there to see it.
        room.gone = {
            user: max(room.gone.get(user, pulse.now()), pulse.unbroken_since)
            for user in sorted(expected)
            if user not in here
        } or NOBODY
        fields = {"people": roster.people, "count": roster.count, "gone": room.gone}
        message = encode({"type": "presence", "room": room.code, **fields})
        for peer in room.members if hash(message) != self._shown else set(self._newcomers):
            if peer in room.members:
                peer.send(message, False)
        self._shown, self._timer = hash(message), None
        self._newcomers.clear()
        if self._is_outdated:
            self.recast()
