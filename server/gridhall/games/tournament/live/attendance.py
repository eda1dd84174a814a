"""Missing a game leaves only those out of the next round who are also away from the room."""

import secrets
from collections.abc import Sequence

from gridhall.games.tournament.room.commands import StillHere
from gridhall.games.tournament.room.events import EntrantChanged
from gridhall.rooms.extension import Extension
from gridhall.rooms.kind import SERVER, Logged
from gridhall.rooms.sender import Sender


class Attendance(Extension):
    def on_events(self, news: Sequence[Logged]) -> None:
        room = self.room
        for _, event, _ in news:
            missed = isinstance(event, EntrantChanged) and event.status == "away" and event.user
            if missed and any(it.plays and it.peer.user == missed for it in room.members.values()):
                room.spawn(Sender(SERVER).ask(room, secrets.token_hex(8), StillHere(missed)))
