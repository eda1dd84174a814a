"""Doing the jobs that start a round."""

import asyncio

from gridhall.games.tournament.room.rounds import OpenGames, PairSwiss
from gridhall.games.tournament.rules import swiss
from gridhall.games.tournament.rules.pairing import Round
from gridhall.rooms.extension import Rooms
from gridhall.rooms.kind import JobHandlers
from gridhall.runtime.pool import Pools

QUEUE_LIMIT = 1024
GAMES_AT_ONCE = 16
"""They share a trip to Redis, and other games' moves get in between the trips."""


def tournament_jobs(pools: Pools, rooms: Rooms) -> JobHandlers:
    # A process, since the matching holds the GIL, and its own, so that no round waits for a solve.
    pool = pools.add(1, QUEUE_LIMIT)

    async def pair(job: PairSwiss) -> Round:
        return await pool.run(swiss.pair, job.ready, job.rounds)

    async def open_games(job: OpenGames) -> list[str]:
        codes: list[str] = []
        for start in range(0, len(job.games), GAMES_AT_ONCE):
            codes += await asyncio.gather(*map(rooms.open, job.games[start:][:GAMES_AT_ONCE]))
        return codes

    return {PairSwiss: pair, OpenGames: open_games}
