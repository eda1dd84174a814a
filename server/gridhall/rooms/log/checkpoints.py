"""Saving a long log's state, so that loading a room costs its size and not its age."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from gridhall.rooms.log.replica import Replica
from gridhall.store.entry import Checkpoint, Entry
from gridhall.store.keys import RoomKeys
from gridhall.store.logs import Logs

EVENTS_BETWEEN = 1000
BYTES_BETWEEN = 1 << 18


@dataclass(slots=True, eq=False)
class Checkpoints:
    keys: RoomKeys
    logs: Logs
    pack: Callable[[Any], bytes]
    spawn: Callable[[Coroutine[Any, Any, None]], None]
    _saving: bool = False
    _unsaved_bytes: int = 0

    def count(self, replica: Replica, entry: Entry) -> None:
        """Note an entry that this node has just committed."""
        self._unsaved_bytes += sum(len(event) for each in entry.records for event in each.events)
        due = entry.seq - replica.saved >= EVENTS_BETWEEN or self._unsaved_bytes >= BYTES_BETWEEN
        if due and not self._saving:
            self._saving, self._unsaved_bytes = True, 0
            digests = replica.dedupe.after(replica.saved)
            self.spawn(self._save(replica, replica.state, entry, digests))

    async def _save(
        self, replica: Replica, state: Any, last: Entry, digests: dict[bytes, int]
    ) -> None:
        try:
            saved = await asyncio.to_thread(self.pack, state)
            checkpoint = Checkpoint(replica.kind.name, last.tag, last.seq, last.time, saved)
            since = replica.saved
            replica.saved = await self.logs.checkpoint(self.keys, last, checkpoint, digests, since)
        finally:
            self._saving = False
