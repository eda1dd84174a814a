"""Making a room for a user, if there is space for one."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Raw

from gridhall.features.users.names import no_such_user
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.codes import room_code
from gridhall.rooms.extension import Rooms
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import Kind, OpenRoom
from gridhall.runtime.policy import Policy
from gridhall.store.keys import RoomKeys
from gridhall.store.store import Store
from gridhall.wire.decoding import decode
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

QUICK_SETTINGS_BYTES = 128
"""For a kind with no slow commands, so few settings cost less to judge than a thread does."""
MOST_AWAITING = 100
"""With so many rooms to find, a user takes no more challenges, which would bury their games."""

_NIL, _EMPTY_MAP = encode(None), encode({})

logger = logging.getLogger(__name__)


class NewRoom(Call, frozen=True):
    kind: str
    settings: Raw = Raw(_NIL)

    @property
    def packed_settings(self) -> bytes:
        return _EMPTY_MAP if bytes(self.settings) == _NIL else bytes(self.settings)


class Create(NewRoom, frozen=True, tag="create"):
    pass


def rated_as(kind: Kind[Any], settings: Any, caller: Caller) -> str | None:
    """The rule whose ratings the settings put at stake, if the caller may ask for that."""
    rule = kind.rated_as(settings)
    if rule and not caller.account:
        raise Refusal("not_allowed", "Rated games are for people with an account.")
    return rule


class NewRooms:
    def __init__(
        self, rooms: Rooms, store: Store, catalogue: Catalogue, heartbeat: Heartbeat, policy: Policy
    ) -> None:
        self._rooms = rooms
        self._store = store
        self._catalogue = catalogue
        self._heartbeat = heartbeat
        self._policy = policy
        self._storage_is_full = False
        self.routes: list[Route] = [(Create, self._create)]

    def allow(self, caller: Caller) -> None:
        """Charge the caller for one more room, or refuse."""
        if self._storage_is_full:
            raise Refusal("storage_full", "The server has no space for new rooms.")
        if not caller.quota.rooms.take():
            raise Refusal("rate_limited", "Too many new rooms from this address. Wait a minute.")

    async def measure_storage(self) -> None:
        if self._policy.max_storage_mib:
            full = self._policy.storage_is_full(await self._store.used_memory())
            if full and not self._storage_is_full:
                logger.warning("storage has reached its cap: new rooms are refused")
            self._storage_is_full = full

    async def _require_open_to_challenge(self, user: str) -> None:
        if not await self._store.guests.read(user):
            raise no_such_user()
        if len(await self._store.turns.latest(user, MOST_AWAITING)) == MOST_AWAITING:
            raise Refusal("rate_limited", "This person has too many games waiting already.")

    async def _create(self, caller: Caller, create: Create) -> Fields:
        room_type, owner, now = self._catalogue[create.kind], caller.user, self._heartbeat.now
        origin, settings = f"by {owner} {create.id}", create.packed_settings
        code = room_code(self._heartbeat.secret, origin)
        # A repeated `create` is owed its room whatever has changed since, and costs no quota.
        if await self._store.logs.read(RoomKeys(code), 0, replicated=True) is None:
            self.allow(caller)
            asked = decode(room_type.settings, settings, "settings")
            rated_as(room_type.kind, asked, caller)
            judge = partial(room_type.kind.open, asked, owner, now())
            slow = room_type.slow_commands or len(settings) > QUICK_SETTINGS_BYTES
            opened = await asyncio.to_thread(judge) if slow else judge()
            if invitee := room_type.kind.invitee(asked):
                await self._require_open_to_challenge(invitee)
            await self._rooms.open(OpenRoom(create.kind, origin, opened))
        with suppress(Refusal):  # The room exists all the same, and joining it notes it again.
            await self._store.guests.remember_room(owner, create.kind, code, now())
        return {"room": code}
