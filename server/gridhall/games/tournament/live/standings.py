"""Sending the table when it changes. One result can move every row, so the log does not hold it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from gridhall.games.tournament.room.events import EntrantChanged, Finished, RoundBegan, Scored
from gridhall.games.tournament.room.views import is_bulky, table
from gridhall.games.tournament.rules.standings import Standing
from gridhall.rooms.extension import Extension
from gridhall.rooms.kind import Logged
from gridhall.wire.encoding import encode

ROWS_PER_SECOND = 20_000
"""A crowd gets a long table less often, so that it never crowds out moves."""
FEW_ROWS = 1000


@dataclass(eq=False)
class Standings(Extension):
    _is_outdated: bool = False
    _is_sending: bool = False

    def on_events(self, news: Sequence[Logged]) -> None:
        room, state = self.room, self.room.copy.state
        changes = EntrantChanged | RoundBegan | Scored | Finished
        if not (room.members and any(isinstance(event, changes) for _, event, _ in news)):
            return
        if self._is_sending or is_bulky(state) or self._rows() > FEW_ROWS:
            self._is_outdated = True
            if not self._is_sending:
                self._is_sending = True
                room.spawn(self._send_at_intervals())
        else:
            self._send(table(state))

    async def _send_at_intervals(self) -> None:
        try:
            while self._is_outdated:
                self._is_outdated = False
                self._send(await asyncio.to_thread(table, self.room.copy.state))
                await asyncio.sleep(self._rows() / ROWS_PER_SECOND)
        finally:
            self._is_sending = False

    def _rows(self) -> int:
        return len(self.room.members) * len(self.room.copy.state.entrants)

    def _send(self, standings: list[Standing]) -> None:
        message = encode({"type": "standings", "room": self.room.code, "standings": standings})
        for peer in self.room.members:
            peer.send(message, False)
