"""All of a tournament's games in one file."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from itertools import compress
from pathlib import PurePath
from typing import Any, TypeAlias

from msgspec.structs import replace

from gridhall.duel.parent import ruled
from gridhall.duel.state import Duel
from gridhall.games.tournament.room.queries import WriteGames
from gridhall.games.tournament.rules.pairing import Pairing
from gridhall.rooms.extension import Extension, ExtensionRequest
from gridhall.rooms.kind import Query
from gridhall.rooms.member import Member
from gridhall.store.keys import RoomKeys
from gridhall.wire.refusal import Refusal

GAMES_AT_ONCE = 20

RecordOf: TypeAlias = Callable[[str, int], Query]
"""From the event's title and a round's number, the query for the `text` and `filename` of a game
of that round, in a format whose files can be joined.
"""


class ExportGames(ExtensionRequest, frozen=True, tag="export_games"):
    pass


@dataclass(eq=False)
class Record(Extension):
    requests = (ExportGames,)
    record_of: RecordOf
    _writing: asyncio.Task[Mapping[str, Any]] | None = None

    @property
    def busy(self) -> bool:
        return self._writing is not None

    def handle(self, member: Member, request: ExportGames) -> Awaitable[Mapping[str, Any]]:
        """Those who ask while it is being written share the one file."""
        self._writing = self._writing or asyncio.create_task(self._write(member.peer.user))
        return asyncio.shield(self._writing)

    async def _write(self, user: str) -> Mapping[str, Any]:
        state, parts = self.room.copy.state, []
        boards = [
            (self.record_of(state.terms.title, number), each)
            for number, pairings in enumerate(state.rounds, 1)
            for each in pairings
            if each.room
        ]
        try:
            for start in range(0, len(boards), GAMES_AT_ONCE):
                queries, pairings = zip(*boards[start:][:GAMES_AT_ONCE], strict=True)
                found = await asyncio.gather(*map(self._read, pairings))
                if games := [game for game in found if game]:
                    people = {each for game in games for each in game.users}
                    query = WriteGames(list(compress(queries, found)))
                    parts.append(await self.room.others.ask(user, query, games, people))
        finally:
            self._writing = None
        if not parts:
            raise Refusal("not_started", "This tournament has no games yet.")
        filename = f"gridhall-tournament{PurePath(parts[0]['filename']).suffix}"
        return {"text": "".join(part["text"] for part in parts), "filename": filename}

    async def _read(self, pairing: Pairing) -> Duel | None:
        """The game with the result that counts, or None if it has been deleted."""
        assert pairing.room
        assert pairing.second
        try:
            copy = await self.room.others.read(RoomKeys(pairing.room))
        except Refusal as refusal:
            if refusal.code == "no_such_room":
                return None
            raise
        assert copy
        game: Duel = copy.state
        if pairing.score:
            points = dict(zip((pairing.first, pairing.second), pairing.score, strict=True))
            if not game.result or points != {it.user: it.score for it in game.seats.values()}:
                return replace(game, result=ruled(game, points, self.room.now()))
        return game
