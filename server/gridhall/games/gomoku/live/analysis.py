"""The request that analyses a finished game or a record.

Each request takes the stored analysis one slice further, or waits for whoever is doing so. Thus
users take turns, any node can carry on, and the work stops when nobody asks any more.
"""

import asyncio
import hashlib
from collections import Counter
from typing import Annotated

from msgspec import Meta, convert

from gridhall.games.gomoku.analysis.wins import proven_wins
from gridhall.games.gomoku.live.slices import Progress, advance
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.games.gomoku.rules.board import colour_of_move
from gridhall.games.gomoku.rules.line import Line
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.extension import Rooms
from gridhall.runtime.pool import Pools, Ticket
from gridhall.store.analyses import CLAIM_SECONDS, Place
from gridhall.store.keys import RoomKeys
from gridhall.store.store import Store
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

SECONDS = 10.0
"""Of CPU, for a game."""
NICENESS = 19
QUEUE_LIMIT = 32
MOST_REQUESTS = 4
"""Unanswered, of one user."""
POLL_SECONDS = 0.2
ROOMS_COMPARED = 8
"""A record is compared with this many of its sender's latest games."""


class Analyse(Call, frozen=True, tag="analyse"):
    room: str | None = None
    game: Line | None = None
    after: Annotated[float, Meta(ge=0, lt=1)] = 0


class Analysis:
    def __init__(self, pools: Pools, rooms: Rooms, store: Store) -> None:
        self._pool = pools.add(1, QUEUE_LIMIT, NICENESS)
        self._rooms = rooms
        self._analyses, self._guests = store.analyses, store.guests
        self._requests = Counter[str]()

    async def analyse(self, caller: Caller, call: Analyse) -> Fields:
        asker = Counter([caller.user])
        if self._requests[caller.user] >= MOST_REQUESTS:
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        self._requests += asker
        try:
            place, game, opening = await self._subject(caller, call)
            progress = await self._beyond(call.after, caller, place, game)
        finally:
            self._requests -= asker
        return _view(game, progress, opening)

    async def _subject(self, caller: Caller, call: Analyse) -> tuple[Place, Line, int]:
        """Where the analysis is kept, the moves, and how many plies an opening's rules govern."""
        if call.game is not None and call.room is None:
            place = Place.of_record(hashlib.sha256(encode(call.game)).hexdigest()[:32])
            if await self._analyses.read(place) is None:
                await self._refuse_if_in_play(caller.user, call.game)
            return place, call.game, 0
        if call.room is None or call.game is not None:
            raise Refusal("bad_request", "Give either a room or a game to analyse.")
        if call.room not in caller.rooms:
            raise Refusal("not_allowed", "Join the room first.")
        game = await self._game_in(call.room)
        if game is None:
            raise Refusal("bad_request", "This room has no game to analyse.")
        if game.result is None:
            raise _in_play()
        # With no move after the settled ones, the game may have ended within its opening.
        opening = game.settled + (game.settled == len(game.moves))
        is_free = game.terms.opening == "free"
        return Place.of_room(RoomKeys(call.room)), _line_of(game), 0 if is_free else opening

    async def _game_in(self, code: str) -> Game | None:
        copy = await self._rooms.read(RoomKeys(code))
        return copy.state if copy and isinstance(copy.state, Game) else None

    async def _refuse_if_in_play(self, user: str, record: Line) -> None:
        """A game can be downloaded during play, and opened as a record."""
        for code in await self._guests.rooms(user, [GOMOKU.name], ROOMS_COMPARED):
            game, count = await self._game_in(code), len(record.moves)
            is_played_there = game and not game.result and count > len(game.terms.moves)
            if game and is_played_there and game.moves[:count] == record.moves:
                raise _in_play()

    async def _beyond(self, after: float, caller: Caller, place: Place, game: Line) -> Progress:
        while (progress := await self._stored(place)).done <= after and not caller.closed:
            if await self._analyses.claim(place):
                try:
                    await self._advance(caller.user, place, game, after)
                finally:
                    self._analyses.release(place)
            else:
                await asyncio.sleep(POLL_SECONDS)
        return progress

    async def _stored(self, place: Place) -> Progress:
        return convert(await self._analyses.read(place) or [], Progress)

    async def _advance(self, user: str, place: Place, game: Line, after: float) -> None:
        before = await self._stored(place)
        if before.done > after:  # The last claim ended since the caller looked.
            return
        job = asyncio.create_task(self._pool.run_for(Ticket(user), advance, game, before, SECONDS))
        try:
            while not (await asyncio.wait([job], timeout=CLAIM_SECONDS / 3))[0]:
                await self._analyses.renew(place)
        finally:
            job.cancel()
        if not await self._analyses.save(place, job.result(), job.result().done):
            raise Refusal("bad_request", "This room has no game to analyse.")


def analysis_routes(pools: Pools, rooms: Rooms, store: Store) -> list[Route]:
    return [(Analyse, Analysis(pools, rooms, store).analyse)]


def _in_play() -> Refusal:
    return Refusal("not_allowed", "A game is not analysed while it is in play.")


def _line_of(game: Game) -> Line:
    terms = game.terms
    return Line(terms.width, terms.height, terms.rule, terms.first, terms.position, game.moves)


def _view(game: Line, progress: Progress, opening: int) -> Fields:
    def for_black(ply: int, chance: float) -> float:
        return round(chance if colour_of_move(game.first, ply) == "black" else 1 - chance, 2)

    chances = [
        None if each.chance is None else for_black(each.ply, each.chance)
        for each in progress.findings
    ]
    wins = proven_wins(progress.findings, game.moves, opening)
    return {"done": progress.done, "chances": chances, "wins": wins}
