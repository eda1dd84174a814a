"""The rooms in one node's memory, and starting and reading those that are not."""

import asyncio
import secrets
from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from msgspec import Raw

from gridhall.rooms.catalogue import Catalogue
from gridhall.rooms.codes import is_code, no_such_room, room_code, room_key
from gridhall.rooms.commit.draft import new_tag
from gridhall.rooms.commit.judge import Referee
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import SERVER, JobHandlers, Notice, OpenRoom, Query, Tell
from gridhall.rooms.log.indexes import index_entry_of, list_index
from gridhall.rooms.log.replica import Replica, load_replica
from gridhall.rooms.node.queries import Queries
from gridhall.rooms.node.replies import Replies
from gridhall.rooms.node.room import Room
from gridhall.rooms.sender import Sender
from gridhall.runtime.tasks import Tasks
from gridhall.store.entry import Entry, Record, encode
from gridhall.store.keys import RoomKeys
from gridhall.store.store import Store
from gridhall.wire.refusal import Refusal

TELL_SECONDS = 1
"""A room judges nothing while it does a job, so two that tell each other must stop waiting."""
JUDGE_SECONDS = 20


class Registry:
    """Features see it as `extension.Rooms`, which says what those methods do."""

    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        heartbeat: Heartbeat,
        queries: Queries,
        in_flight: Tasks,
        rooms_joined: int,
    ) -> None:
        self._store = store
        self.attachments = store.attachments
        self._catalogue = catalogue
        self._heartbeat = heartbeat
        self._queries = queries
        self.loaded: dict[str, Room] = {}
        self.job_handlers: JobHandlers = {OpenRoom: self.open, Tell: self.tell}
        """Who does each type of `Job`. A feature's are added in `app`."""
        referee = Referee(heartbeat, self.job_handlers, rooms_joined)
        replies = Replies(store.guests, store.turns, heartbeat, queries, in_flight, rooms_joined)
        shared = store, catalogue, heartbeat, referee, replies, self, self.loaded.pop
        self._new_room = partial(Room, *shared)

    @property
    def busy(self) -> bool:
        return any(room.loop.busy for room in self.loaded.values())

    def room(self, code: str) -> Room:
        """The room in memory. One that turns out not to exist refuses its requests and closes."""
        if code not in self.loaded:
            if not is_code(code):
                raise no_such_room()
            self.loaded[code] = self._new_room(code, RoomKeys(code))
        return self.loaded[code]

    async def open(self, job: OpenRoom) -> str:
        kind, opened, now = self._catalogue[job.kind].kind, job.opened, self._heartbeat.now()
        keys = RoomKeys(room_code(self._heartbeat.secret, job.origin))
        entry = Entry(0, new_tag(), 1, now, [Record(b"", [Raw(encode(opened))])], kind.name)
        state = await asyncio.to_thread(kind.start, opened) if opened.slow else kind.start(opened)
        for user in kind.expected(state):  # First, as nothing repeats this once the log exists.
            await self._store.turns.note(user, keys.code, now)
        await self._store.logs.start(keys, entry, index_entry_of(kind, state, now).scores())
        return keys.code

    def key(self, code: str, label: str) -> str:
        return room_key(self._heartbeat.secret, code, label)

    async def judge(self, code: str, notice: Notice) -> Room:
        room = self.room(code)
        try:
            async with asyncio.timeout(JUDGE_SECONDS):
                await Sender(SERVER).ask(room, secrets.token_hex(8), notice)
        except TimeoutError:
            raise Refusal("unavailable", "The work was interrupted. Try again.") from None
        return room

    async def tell(self, job: Tell) -> bool:
        try:
            async with asyncio.timeout(TELL_SECONDS):
                await Sender(SERVER).ask(self.room(job.room), secrets.token_hex(8), job.notice)
        except Refusal as refusal:
            return refusal.code == "no_such_room"
        except TimeoutError:
            return False
        return True

    async def ask(
        self, user: str, query: Query, state: Any, people: Collection[str]
    ) -> Mapping[str, Any]:
        return await self._queries.answer(user, query, state, people)

    async def read(self, keys: RoomKeys, seq: int = 0, tag: int = 0) -> Replica | None:
        room = self.loaded.get(keys.code)
        if room and room.loaded:
            return None if room.copy.tag == tag else room.copy
        if tag and await self._store.logs.read(keys, seq) == (tag, []):
            return None
        return await load_replica(keys, self._store.logs, self._catalogue)

    def is_loading(self, code: str) -> bool:
        return code in self.loaded and not self.loaded[code].loaded

    async def is_known_to(self, user: str, code: str) -> bool:
        """Whether the user has made, joined or been seated in it, and so is not guessing."""
        if await self._store.guests.has_been_in(user, self._catalogue, code):
            return True
        try:
            copy = await self.read(RoomKeys(code))
        except Refusal as refusal:
            if refusal.code != "no_such_room":
                raise
            return False
        assert copy
        return user in copy.kind.people(copy.state) or user in copy.kind.grants(copy.state)

    async def listed(self, name: str, most: int) -> list[str]:
        return [code for code, _ in await self._store.logs.top(list_index(name), None, most)]

    def resync(self) -> None:
        for room in self.loaded.values():
            room.resync()

    def close(self) -> None:
        for room in list(self.loaded.values()):
            room.close()
