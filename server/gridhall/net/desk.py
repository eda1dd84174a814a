"""The requests that belong to no room."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Raw, Struct
from msgspec.structs import asdict

from gridhall.rooms import guests
from gridhall.rooms.hall import Hall
from gridhall.wire.encoding import Parser, encode
from gridhall.wire.envelope import MAX_ID_LENGTH
from gridhall.wire.refusal import Refusal

if TYPE_CHECKING:
    from gridhall.net.session import Session

_NIL, _EMPTY_MAP = encode(None), encode({})


class DeskRequest(Struct, frozen=True, tag_field="type"):
    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        raise NotImplementedError


class Hello(DeskRequest, frozen=True, tag="hello"):
    name: str | None = None
    token: str | None = None

    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        if session.user:
            raise Refusal("bad_request", "This connection has already said hello.")
        if self.token is not None:
            guest = await guests.recognise(hall.store.guests, self.token, self.name or "")
        elif session.quota.guests.take():
            guest = await guests.mint(hall.store.guests, self.name or "")
        else:
            raise Refusal("rate_limited", "Too many new guests from this address. Wait a minute.")
        session.user, session.token, session.name = guest
        site = {
            "public_url": session.site.public_url,
            "lan_url": session.site.lan_url,
            "lists": hall.policy.lists,
            "chat": hall.policy.chat,
        }
        return {**guest._asdict(), "now": hall.pulse.now(), "site": site}


class Rename(DeskRequest, frozen=True, tag="rename"):
    name: str

    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        if not guests.clean_name(self.name):
            raise Refusal("bad_request", "A name cannot be empty.")
        session.name = (await guests.recognise(hall.store.guests, session.token, self.name)).name
        for room in session.rooms.values():
            for peer in room.members:
                if peer.user == session.user:
                    peer.name = session.name
            room.resync()
        return {"name": session.name}


class Names(DeskRequest, frozen=True, tag="names"):
    users: Annotated[frozenset[Annotated[str, Meta(max_length=64)]], Meta(max_length=200)]

    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        return {"names": await hall.store.guests.names(self.users)}


class Ping(DeskRequest, frozen=True, tag="ping"):
    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        return {"now": hall.pulse.now()}


class NewRoom(DeskRequest, frozen=True):
    kind: str
    settings: Raw = Raw(_NIL)

    @property
    def packed_settings(self) -> bytes:
        return _EMPTY_MAP if bytes(self.settings) == _NIL else bytes(self.settings)


class Create(NewRoom, frozen=True, tag="create"):
    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        room = await hall.open(
            session.user, request_id, self.kind, self.packed_settings, session.quota.rooms.take
        )
        return {"room": room}


class Seek(NewRoom, frozen=True, tag="seek"):
    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        await hall.pairing.seek(
            session, request_id, self.kind, self.packed_settings, session.quota.rooms.take
        )
        return {}


class Unseek(DeskRequest, frozen=True, tag="unseek"):
    seek: Annotated[str, Meta(max_length=MAX_ID_LENGTH)]

    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        return {"room": await hall.pairing.withdraw(session, self.seek)}


class ListRooms(DeskRequest, frozen=True, tag="list"):
    shelf: str
    page: Annotated[int, Meta(ge=0)] = 0
    kind: str | None = None

    async def answer(self, hall: Hall, session: "Session", request_id: str) -> Mapping[str, Any]:
        return asdict(await hall.lobby.page(self.shelf, self.page, session.user, self.kind))


DESK: Parser[DeskRequest] = Parser([Hello, Rename, Names, Ping, Create, Seek, Unseek, ListRooms])
