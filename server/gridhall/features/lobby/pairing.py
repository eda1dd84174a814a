"""Quick pairing. A node keeps renewing the seeks of its connections, and Redis makes the matches.

A match is stored before its room, and the room's code follows from it. So both seekers' nodes
may create the room, and so may any other that finds the match unfinished.
"""

import asyncio
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta, Raw, Struct, msgpack

from gridhall.features.lobby.new_rooms import NewRoom, NewRooms, rated_as
from gridhall.features.ratings.glicko import NEWCOMER
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.codes import ALPHABET, request_digest, room_code
from gridhall.rooms.extension import Rooms
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import Event, OpenRoom
from gridhall.rooms.member import Peer
from gridhall.runtime.settings import KIB
from gridhall.runtime.tasks import Tasks
from gridhall.store.seeks import NO_WISH, Match, Standing, Step, Wish
from gridhall.store.store import Store
from gridhall.wire.decoding import decode
from gridhall.wire.encoding import encode
from gridhall.wire.envelope import MAX_ID_LENGTH
from gridhall.wire.refusal import Refusal

RENEW_SECONDS = 0.25
MAX_SETTINGS_KIB = 1
"""They are judged on the event loop, and go to Redis with every renewal."""


class Terms(Struct):
    kind: str
    settings: Raw


_decode_terms = msgpack.Decoder(Terms).decode


class Seek(NewRoom, frozen=True, tag="seek"):
    pass


class Unseek(Call, frozen=True, tag="unseek"):
    seek: Annotated[str, Meta(max_length=MAX_ID_LENGTH)]


@dataclass(eq=False)
class Pairing:
    rooms: Rooms
    new_rooms: NewRooms
    store: Store
    catalogue: Catalogue
    heartbeat: Heartbeat
    in_flight: Tasks
    _waiting: dict[Peer, dict[str, Wish]] = field(default_factory=dict)
    """Each seek, by its request's id, until its connection is told of its end."""

    @property
    def routes(self) -> list[Route]:
        return [(Seek, self._seek), (Unseek, self._unseek)]

    async def _seek(self, caller: Caller, seek: Seek) -> Fields:
        """Start a seek, which counts as a new room, or take one up again."""
        terms = self._judge(seek.kind, seek.packed_settings, caller.user)
        room_type = self.catalogue[seek.kind]
        rule = rated_as(room_type.kind, decode(room_type.settings, seek.packed_settings), caller)
        [rating] = await self.store.ratings.read([caller.user], rule) if rule else [None]
        wish = Wish(terms, round((rating or NEWCOMER).rating))
        try:
            self.new_rooms.allow(caller)
        except Refusal:
            # A resent seek may have a game waiting for it, whatever has changed since.
            if await self._step("renew", caller, seek.id, wish) == "unknown":
                raise
        else:
            await self._step("open", caller, seek.id, wish)
        self._waiting.setdefault(caller, {})[seek.id] = wish
        if caller.closed:
            self.disconnect(caller)
        return {}

    async def _unseek(self, caller: Caller, unseek: Unseek) -> Fields:
        """End a seek, and give its room if it is too late for that."""
        return {"room": await self._room_of(await self._step("withdraw", caller, unseek.seek))}

    def disconnect(self, peer: Peer) -> None:
        for seek_id, wish in self._waiting.pop(peer, {}).items():
            self.in_flight.spawn(self._step("pause", peer, seek_id, wish))

    async def renew(self) -> None:
        seeks = [(peer, *seek) for peer, own in self._waiting.items() for seek in own.items()]
        await asyncio.gather(*(self._renew(*seek) for seek in seeks))

    async def sweep(self) -> None:
        await asyncio.gather(*map(self._room_of, await self.store.seeks.sweep()))

    async def _renew(self, peer: Peer, seek_id: str, wish: Wish) -> None:
        if peer.closed:
            return
        try:
            standing = await self._step("renew", peer, seek_id, wish)
            if standing == "unknown":  # A failover has lost it.
                standing = await self._step("open", peer, seek_id, wish)
            room = await self._room_of(standing)
        except Refusal:
            return  # The next round tries again.
        if standing != "waiting" and peer in self._waiting:
            peer.send(encode({"type": "seek_ended", "seek": seek_id, "room": room}))
            del self._waiting[peer][seek_id]
            if not self._waiting[peer]:
                del self._waiting[peer]

    async def _step(self, step: Step, peer: Peer, seek_id: str, wish: Wish = NO_WISH) -> Standing:
        digest = request_digest(peer.user, seek_id)
        return await self.store.seeks.step(step, peer.user, digest, wish)

    def _judge(self, kind: str, settings: bytes, user: str) -> bytes:
        """The terms, with the defaults filled in: equal wishes give equal bytes."""
        if len(settings) > MAX_SETTINGS_KIB * KIB:
            raise Refusal(
                "too_large", "A seek's settings can have {most} KiB at most.", most=MAX_SETTINGS_KIB
            )
        self._opening(kind, settings, user, "opponent")
        parsed = decode(self.catalogue[kind].settings, settings)
        return encode(Terms(kind, Raw(msgpack.encode(parsed, order="sorted"))))

    def _opening(self, kind: str, settings: bytes, one: str, other: str) -> Event:
        room_type = self.catalogue[kind]
        if room_type.kind.pair is None:
            raise Refusal("bad_request", "This kind of room has no quick pairing.")
        parsed = decode(room_type.settings, settings)
        return room_type.kind.pair(parsed, one, other, self.heartbeat.now())

    async def _room_of(self, standing: Standing) -> str | None:
        if not isinstance(standing, Match):
            return None
        origin = f"match {standing.name}"
        code = room_code(self.heartbeat.secret, origin)
        if standing.terms is not None:
            terms = _decode_terms(standing.terms)
            # The code tosses the coin: no seeker can foresee it, and every node sees the same.
            one, other = standing.users[:: 1 if ALPHABET.index(code[0]) % 2 else -1]
            opened = self._opening(terms.kind, bytes(terms.settings), one, other)
            await self.rooms.open(OpenRoom(terms.kind, origin, opened))
            for user in standing.users:
                await self.store.guests.remember_room(user, terms.kind, code, self.heartbeat.now())
            await self.store.seeks.finish(standing)
        return code
