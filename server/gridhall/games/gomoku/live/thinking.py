"""The process in which the computer opponent thinks, for all of a node's games."""

import time

from gridhall.duel.colours import Colour
from gridhall.duel.computer_seat import ComputerSeat
from gridhall.games.gomoku.engine.player import MOST_SECONDS, next_command, seconds_for
from gridhall.games.gomoku.engine.search.speed import warn_if_slow
from gridhall.games.gomoku.room.game import Game
from gridhall.rooms.extension import ExtensionFactory
from gridhall.rooms.kind import Command
from gridhall.runtime.pool import Pools

QUEUE_LIMIT = 1024


class Thinking:
    """A pool of its own, so that a big solve cannot make the computer lose on time, and no number
    of its games can hold up a solve or take more than one core.
    """

    def __init__(self, pools: Pools) -> None:
        self._pool = pools.add(1, QUEUE_LIMIT)
        self._games = 0

    def seconds_for(self, game: Game, colour: Colour) -> float:
        return seconds_for(game.clocks, colour)

    async def next_command(
        self, game: Game, colour: Colour, level: int, seed: str
    ) -> Command | None:
        """The more games are waiting, the less each is thought about."""
        self._games += 1
        # All processes of a machine share this clock, so time spent in the queue counts.
        latest = time.monotonic() + self.seconds_for(game, colour)
        try:
            share = MOST_SECONDS / self._games
            return await self._pool.run(_think, game, colour, level, seed, share, latest)
        finally:
            self._games -= 1


def gomoku_extensions(pools: Pools) -> list[ExtensionFactory]:
    warn_if_slow()
    return [ExtensionFactory(ComputerSeat, Thinking(pools))]


def _think(
    game: Game, colour: Colour, level: int, seed: str, share: float, latest: float
) -> Command | None:
    end = min(time.monotonic() + share, latest)
    return next_command(game, colour, level, seed, lambda: time.monotonic() > end)
