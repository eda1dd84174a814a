"""Saving a long log's state, so that loading a room costs its size and not its age."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridhall.store.entry import Checkpoint, Entry

if TYPE_CHECKING:
    from gridhall.rooms.room import Room

EVENTS_BETWEEN = 1000
BYTES_BETWEEN = 1 << 18


class Checkpoints:
    __slots__ = ("_pack", "_room", "_saving", "_unsaved_bytes")

    def __init__(self, room: "Room", pack: Callable[[Any], bytes]) -> None:
        self._room = room
        self._pack = pack
        self._saving = False
        self._unsaved_bytes = 0

    def count(self, entry: Entry) -> None:
        """Note an entry that this node has just committed."""
        replica = self._room.replica
        self._unsaved_bytes += sum(len(event) for each in entry.records for event in each.events)
        due = entry.seq - replica.saved >= EVENTS_BETWEEN or self._unsaved_bytes >= BYTES_BETWEEN
        if due and not self._saving:
            self._saving, self._unsaved_bytes = True, 0
            answers = replica.answers.after(replica.saved)
            self._room.spawn(self._save(replica.state, entry, answers))

    async def _save(self, state: Any, last: Entry, answers: dict[bytes, int]) -> None:
        room, replica = self._room, self._room.replica
        try:
            saved = await asyncio.to_thread(self._pack, state)
            checkpoint = Checkpoint(replica.kind.name, last.tag, last.seq, last.time, saved)
            replica.saved = await room.hall.store.logs.checkpoint(
                room.keys, last, checkpoint, answers, replica.saved
            )
        finally:
            self._saving = False
