"""One node's rooms, and what they share."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Raw

from gridhall.games.gomoku.live.thinking import Thinking
from gridhall.rooms.agenda import Agenda
from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.codes import is_code, no_such_room, room_code
from gridhall.rooms.draft import new_tag
from gridhall.rooms.indexes import filing_of
from gridhall.rooms.janitor import Janitor
from gridhall.rooms.kind import Event, Kind
from gridhall.rooms.lobby import Lobby
from gridhall.rooms.member import Peer
from gridhall.rooms.pairing import Pairing
from gridhall.rooms.pulse import Pulse
from gridhall.rooms.queries import Queries
from gridhall.rooms.replica import Replica
from gridhall.rooms.room import Room
from gridhall.runtime.policy import Policy
from gridhall.runtime.pool import Pool
from gridhall.runtime.tasks import Tasks
from gridhall.store.entry import Entry, Record, encode
from gridhall.store.keys import RoomKeys
from gridhall.store.store import Store
from gridhall.wire.encoding import decode
from gridhall.wire.refusal import Refusal

QUICK_SETTINGS_BYTES = 128
"""For a kind with no slow commands, so few settings cost less to judge than a thread does."""


class Hall:
    def __init__(self, store: Store, catalogue: Catalogue, policy: Policy) -> None:
        self.store = store
        self.catalogue = catalogue
        self.policy = policy
        self.rooms: dict[str, Room] = {}
        self.agenda = Agenda()
        self.pulse = Pulse(store.heartbeats, self._resync_rooms)
        self.pool = Pool(policy.solver_processes, policy.solver_queue)
        self.thinking = Thinking()
        self.queries = Queries()
        self.lobby = Lobby(self)
        self.pairing = Pairing(self)
        self._janitor = Janitor(self)
        self._chores = Tasks()
        self._jobs = Tasks()

    @property
    def busy(self) -> bool:
        """Whether some request has yet to be answered, other than a slow query."""
        return bool(self._jobs) or any(room.loop.busy for room in self.rooms.values())

    async def start(self) -> None:
        await self.pulse.beat()
        self._chores.spawn(self.pulse.run())
        for chore in self._janitor.chores():
            self._chores.spawn(chore)

    async def stop(self) -> None:
        self._chores.cancel()
        self._jobs.cancel()
        for room in list(self.rooms.values()):
            room.close()
        self.pool.close()
        self.thinking.close()
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(0.5):
                await self.pulse.beat(stopping=True)

    def spawn(self, job: Coroutine[Any, Any, Any]) -> None:
        self._jobs.spawn(job)

    def room(self, code: str) -> Room:
        """The room in memory. One that turns out not to exist refuses its requests and closes."""
        room = self.rooms.get(code)
        if room is None:
            if not is_code(code):
                raise no_such_room()
            room = self.rooms[code] = Room(self, code)
        return room

    def disconnect(self, peer: Peer) -> None:
        self.pairing.disconnect(peer)
        self.queries.disconnect(peer)
        for room in list(peer.rooms.values()):
            room.audience.dismiss(peer)

    async def read_room(self, keys: RoomKeys) -> Replica:
        stored = await self.store.logs.load(keys, with_answers=False)
        if stored is None:
            raise no_such_room()
        kind = stored.origin.kind
        slow = kind in self.catalogue and self.catalogue[kind].slow_to_replay(stored.entries)
        if slow or stored.checkpoint:  # Unpacking one may take long.
            return await asyncio.to_thread(Replica, stored, self.catalogue)
        return Replica(stored, self.catalogue)

    async def open(
        self,
        owner: str,
        request_id: str,
        kind_name: str,
        settings: bytes,
        take_quota: Callable[[], bool],
    ) -> str:
        """Create a room for a user, from its kind's settings in MessagePack."""
        offering = self.catalogue[kind_name]
        origin = f"by {owner} {request_id}"
        code = room_code(self.pulse.secret, origin)
        # A repeated `create` is owed its room whatever has changed since, and costs no quota.
        if await self.store.logs.read(RoomKeys(code), 0, 0, replicated=True) is None:
            self.allow_new_room(take_quota)
            parsed = decode(offering.settings, settings)
            judge = partial(offering.kind.open, parsed, owner, self.pulse.now())
            slow = offering.slow_commands or len(settings) > QUICK_SETTINGS_BYTES
            opened = await asyncio.to_thread(judge) if slow else judge()
            await self.create(offering.kind, opened, origin)
        with suppress(Refusal):  # The room exists all the same, and joining it notes it again.
            await self.store.guests.remember_room(owner, kind_name, code, self.pulse.now())
        return code

    def allow_new_room(self, take_quota: Callable[[], bool]) -> None:
        if self._janitor.storage_is_full:
            raise Refusal("storage_full", "The server has no space for new rooms.")
        if not take_quota():
            raise Refusal("rate_limited", "Too many new rooms from this address. Wait a minute.")

    async def create(self, kind: Kind[Any], opened: Event, origin: str) -> str:
        """Start a log, unless the same origin has started it already."""
        keys, now = RoomKeys(room_code(self.pulse.secret, origin)), self.pulse.now()
        entry = Entry(0, new_tag(), 1, now, [Record(b"", [Raw(encode(opened))])], kind.name)
        state = await asyncio.to_thread(kind.start, opened) if opened.slow else kind.start(opened)
        await self.store.logs.start(keys, entry, filing_of(kind, state, now).scores())
        return keys.code

    def _resync_rooms(self) -> None:
        for room in self.rooms.values():
            room.resync()
