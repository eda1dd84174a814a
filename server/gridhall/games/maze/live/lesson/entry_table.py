"""Gives out keys and the table of entries, and lets go of traces that can no longer be played."""

from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gridhall.games.maze.lesson.events import Entered
from gridhall.games.maze.lesson.notices import CatchUp
from gridhall.games.maze.lesson.table import WriteTable, rows_of
from gridhall.games.maze.live.lesson.keys import entry_key
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.teaching import require_not_removed
from gridhall.rooms.extension import Extension, ExtensionRequest
from gridhall.rooms.kind import Logged
from gridhall.rooms.member import Member


class AskEntryKey(ExtensionRequest, frozen=True, tag="entry_key"):
    members_only = False


class ListEntries(ExtensionRequest, frozen=True, tag="entries"):
    members_only = False


class ExportEntries(ExtensionRequest, frozen=True, tag="export_entries"):
    members_only = False


@dataclass(eq=False)
class EntryTable(Extension):
    requests = (AskEntryKey, ListEntries, ExportEntries)

    _traces: frozenset[str] = frozenset()

    def resync(self) -> None:
        self._traces = self.room.copy.state.traces

    def on_events(self, news: Sequence[Logged]) -> None:
        entered = [event.entry.trace for _, event, _ in news if isinstance(event, Entered)]
        if self._traces or entered:
            room, before = self.room, self._traces.union(entered)
            self._traces = room.copy.state.traces
            if spare := before - self._traces:
                room.spawn(room.others.attachments.drop(room.keys, "traces", *spare))

    def handle(self, member: Member, request: ExtensionRequest) -> Awaitable[Mapping[str, Any]]:
        return self._answer(member.peer.user, request)

    async def _answer(self, user: str, request: ExtensionRequest) -> Mapping[str, Any]:
        rooms, code = self.room.others, self.room.code
        session: Session = (await rooms.judge(code, CatchUp())).copy.state
        if isinstance(request, AskEntryKey):
            require_not_removed(session, user)
            return {"key": entry_key(rooms, code, user)}
        rows = rows_of(session.entries, session.revision)
        if isinstance(request, ListEntries):
            return {"entries": rows, "closed": session.entries.closed}
        return await rooms.ask(user, WriteTable(), rows, {row["user"] for row in rows})
