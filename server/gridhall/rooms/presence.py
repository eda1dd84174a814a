"""Who is in a room. Each node stores a roster, which counts for as long as the node lives."""

import asyncio
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, msgpack

from gridhall.kind import Event
from gridhall.refusal import Refusal
from gridhall.rooms.companion import Companion
from gridhall.rooms.member import Member, Peer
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


class Person(Struct, frozen=True):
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


_decode_roster = msgpack.Decoder(Roster).decode


def merged(stored: Mapping[str, bytes], living: Collection[str], first: Collection[str]) -> Roster:
    rosters = [_decode_roster(stored[node]) for node in sorted(stored) if node in living]
    unnamed = sum(roster.count - len(roster.people) for roster in rosters)
    return Roster.of((person for roster in rosters for person in roster.people), first, unnamed)


class Presence(Companion):
    topic = TOPIC

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        self._own = Roster([], 0)
        self._stored: dict[str, bytes] = {}
        self._message = b""
        self._newcomers: set[Peer] = set()
        self._outdated = self._updating = False

    @property
    def busy(self) -> bool:
        return self._updating

    def greet(self, member: Member) -> None:
        self._newcomers.add(member.peer)
        self.resync()

    def part(self, member: Member) -> None:
        self._newcomers.discard(member.peer)
        self.resync()

    def follow(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.changes_roles:
                self.resync()

    def hear(self, note: bytes) -> None:
        self.resync()

    def resync(self) -> None:
        self._outdated = True
        if not self._updating:
            self._updating = True
            self.room.spawn(self._update())

    async def _update(self) -> None:
        try:
            while self._outdated:
                await asyncio.sleep(QUIET_SECONDS + len(self.room.members) / MESSAGES_PER_SECOND)
                self._outdated = False
                await self._exchange()
                self._show()
        finally:
            self._updating = False

    async def _exchange(self) -> None:
        room, pulse = self.room, self.room.hall.pulse
        people = (
            Person(peer.user, peer.name, "player" if member.plays else "spectator")
            for peer, member in room.members.items()
        )
        own = Roster.of(people, room.kind.people(room.state))
        if (own.people, own.count) != (self._own.people, self._own.count):
            own.time, self._own = pulse.now(), own
        dead = {
            node: roster
            for node, roster in self._stored.items()
            if node not in pulse.nodes
            and pulse.now() - _decode_roster(roster).time > FORGET_DEAD_MS
        }
        packed = self._stored[pulse.node] = encode(self._own)
        try:
            self._stored = await room.hall.store.notes.exchange_rosters(
                room.keys, Note(pulse.node, TOPIC), packed if own.count else b"", dead
            )
        except Refusal:  # The last rosters stand until Redis is back.
            self._outdated = True
            await asyncio.sleep(RETRY_SECONDS)

    def _show(self) -> None:
        room, pulse = self.room, self.room.hall.pulse
        expected = room.kind.people(room.state)
        roster = merged(self._stored, pulse.nodes, expected)
        here = {person.user for person in roster.people}
        # An absence counts only while this node was there to see it.
        room.gone = {
            user: max(room.gone.get(user, pulse.now()), pulse.unbroken_since)
            for user in sorted(expected)
            if user not in here
        }
        fields = {"people": roster.people, "count": roster.count, "gone": room.gone}
        message = encode({"type": "presence", "room": room.code, **fields})
        for peer in room.members if message != self._message else self._newcomers:
            peer.send(message, False)
        self._message = message
        self._newcomers.clear()
