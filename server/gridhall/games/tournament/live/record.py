"""All of a tournament's games in one file."""

import asyncio
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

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


class ExportGames(ExtensionRequest, frozen=True, tag="export_games"):
    pass


@dataclass(eq=False)
class Record(Extension):
    requests = (ExportGames,)
    query: Query
    _writing: asyncio.Task[Mapping[str, Any]] | None = None

    @property
    def busy(self) -> bool:
        return self._writing is not None

    def handle(self, member: Member, request: ExportGames) -> Awaitable[Mapping[str, Any]]:
        """Those who ask while it is being written share the one file."""
        self._writing = self._writing or asyncio.create_task(self._write(member.peer.user))
        return asyncio.shield(self._writing)

    async def _write(self, user: str) -> Mapping[str, Any]:
        pairings = [each for one in self.room.copy.state.rounds for each in one if each.room]
        parts, query = [], WriteGames(self.query)
        try:
            for start in range(0, len(pairings), GAMES_AT_ONCE):
                found = await asyncio.gather(*map(self._read, pairings[start:][:GAMES_AT_ONCE]))
                if games := [game for game in found if game]:
                    people = {each for game in games for each in game.users}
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
