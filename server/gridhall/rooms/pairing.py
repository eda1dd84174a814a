"""Quick pairing. A node keeps renewing the seeks of its connections, and Redis makes the matches.

A match is stored before its room, and the room's code follows from it. So both seekers' nodes
may create the room, and so may any other that finds the match unfinished.
"""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Raw, Struct, msgpack

from gridhall.rooms.codes import ALPHABET, request_digest, room_code
from gridhall.rooms.kind import Event
from gridhall.rooms.member import Peer
from gridhall.runtime.settings import KIB
from gridhall.store.seeks import Match, Standing, Step
from gridhall.wire.encoding import decode, encode
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.rooms.hall import Hall

MAX_SETTINGS_KIB = 1
"""They are judged on the event loop, and go to Redis with every renewal."""


class Terms(Struct):
    kind: str
    settings: Raw


_decode_terms = msgpack.Decoder(Terms).decode


class Pairing:
    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self._waiting: dict[Peer, dict[str, bytes]] = {}
        """The terms of each seek, by its request's id, until its connection is told of its end."""

    async def seek(
        self, peer: Peer, seek_id: str, kind: str, settings: bytes, take_quota: Callable[[], bool]
    ) -> None:
        """Start a seek, which counts as a new room, or take one up again."""
        terms = self._judge(kind, settings, peer.user)
        try:
            self._hall.allow_new_room(take_quota)
        except Refusal:
            # A resent seek may have a game waiting for it, whatever has changed since.
            if await self._step("renew", peer, seek_id, terms) == "unknown":
                raise
        else:
            await self._step("open", peer, seek_id, terms)
        self._waiting.setdefault(peer, {})[seek_id] = terms
        if peer.closed:
            self.disconnect(peer)

    async def withdraw(self, peer: Peer, seek_id: str) -> str | None:
        """End a seek, and give its room if it is too late for that."""
        return await self._room_of(await self._step("withdraw", peer, seek_id))

    def disconnect(self, peer: Peer) -> None:
        for seek_id, terms in self._waiting.pop(peer, {}).items():
            self._hall.spawn(self._step("pause", peer, seek_id, terms))

    async def renew(self) -> None:
        seeks = [(peer, *seek) for peer, own in self._waiting.items() for seek in own.items()]
        await asyncio.gather(*(self._renew(*seek) for seek in seeks))

    async def sweep(self) -> None:
        await asyncio.gather(*map(self._room_of, await self._hall.store.seeks.sweep()))

    async def _renew(self, peer: Peer, seek_id: str, terms: bytes) -> None:
        if peer.closed:
            return
        try:
            standing = await self._step("renew", peer, seek_id, terms)
            if standing == "unknown":  # A failover has lost it.
                standing = await self._step("open", peer, seek_id, terms)
            room = await self._room_of(standing)
        except Refusal:
            return  # The next round tries again.
        if standing != "waiting" and peer in self._waiting:
            peer.send(encode({"type": "seek_ended", "seek": seek_id, "room": room}))
            del self._waiting[peer][seek_id]
            if not self._waiting[peer]:
                del self._waiting[peer]

    async def _step(self, step: Step, peer: Peer, seek_id: str, terms: bytes = b"") -> Standing:
        digest = request_digest(peer.user, seek_id)
        return await self._hall.store.seeks.step(step, peer.user, digest, terms)

    def _judge(self, kind: str, settings: bytes, user: str) -> bytes:
        """The terms, with the defaults filled in: equal wishes give equal bytes."""
        if len(settings) > MAX_SETTINGS_KIB * KIB:
            raise Refusal(
                "too_large", "A seek's settings can have {most} KiB at most.", most=MAX_SETTINGS_KIB
            )
        self._opening(kind, settings, user, "opponent")
        parsed = decode(self._hall.catalogue[kind].settings, settings)
        return encode(Terms(kind, Raw(msgpack.encode(parsed, order="sorted"))))

    def _opening(self, kind: str, settings: bytes, one: str, other: str) -> Event:
        offering = self._hall.catalogue[kind]
        if offering.kind.pair is None:
            raise Refusal("bad_request", "This kind of room has no quick pairing.")
        parsed = decode(offering.settings, settings)
        return offering.kind.pair(parsed, one, other, self._hall.pulse.now())

    async def _room_of(self, standing: Standing) -> str | None:
        if not isinstance(standing, Match):
            return None
        hall, origin = self._hall, f"match {standing.name}"
        code = room_code(hall.pulse.secret, origin)
        if standing.terms is not None:
            terms = _decode_terms(standing.terms)
            # The code tosses the coin: no seeker can foresee it, and every node sees the same.
            one, other = standing.users[:: 1 if ALPHABET.index(code[0]) % 2 else -1]
            opened = self._opening(terms.kind, bytes(terms.settings), one, other)
            await hall.create(hall.catalogue[terms.kind].kind, opened, origin)
            for user in standing.users:
                await hall.store.guests.remember_room(user, terms.kind, code, hall.pulse.now())
            await hall.store.seeks.finish(standing)
        return code
