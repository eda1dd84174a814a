"""All of a user's games as records, a part at a time."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta

from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.extension import Copy, Rooms
from gridhall.rooms.kind import Query
from gridhall.runtime.pool import Pool, Ticket
from gridhall.store.guests import Guests
from gridhall.store.keys import RoomKeys
from gridhall.wire.refusal import Refusal

GAMES_AT_ONCE = 25


class DownloadGames(Call, frozen=True, tag="download_games"):
    kind: str
    since: Annotated[int, Meta(ge=0)] = 0


@dataclass(eq=False)
class Download:
    guests: Guests
    rooms: Rooms
    pool: Pool
    writers: Mapping[str, Query]
    """By kind, the query whose `text` is a room's record."""

    @property
    def routes(self) -> list[Route]:
        return [(DownloadGames, self._export)]

    async def _export(self, caller: Caller, asked: DownloadGames) -> Fields:
        """Parts go by the time of the last visit, so a visit may repeat a game but skips none."""
        if asked.kind not in self.writers:
            raise Refusal("bad_request", "This kind of room has no records.")
        user, since, most = caller.user, asked.since, GAMES_AT_ONCE
        visits = await self.guests.rooms_since(user, asked.kind, since, most + 1)
        while len(visits) > most and visits[-1][1] == since:  # All within one millisecond.
            most *= 2
            visits = await self.guests.rooms_since(user, asked.kind, since, most + 1)
        following = visits[-1][1] if len(visits) > most else None
        codes = [code for code, time in visits if time != following]
        copies = zip(codes, await asyncio.gather(*map(self._read, codes)), strict=True)
        games = {code: copy for code, copy in copies if copy and _is_game_of(user, copy)}
        people = {each for copy in games.values() for each in copy.kind.people(copy.state)}
        states, names = [copy.state for copy in games.values()], await self.guests.names(people)
        texts = await self.pool.run_for(
            Ticket(user), _write, self.writers[asked.kind], states, names
        )
        return {"games": dict(zip(games, texts, strict=True)), "next": following}

    async def _read(self, code: str) -> Copy | None:
        try:
            return await self.rooms.read(RoomKeys(code))
        except Refusal as refusal:
            if refusal.code != "no_such_room":
                raise
            return None


def _is_game_of(user: str, copy: Copy) -> bool:
    return copy.kind.used(copy.state) and user in copy.kind.people(copy.state)


def _write(writer: Query, states: Sequence[Any], names: Mapping[str, str]) -> list[str]:
    return [writer.answer(state, names)["text"] for state in states]
