"""Counting a finished game in both players' ratings, exactly once."""

from dataclasses import dataclass

from gridhall.features.ratings.glicko import NEWCOMER, Glicko, after_game, after_idling
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import RateGame, RatingChange
from gridhall.store.ratings import RatedGame, Rating, Ratings

_DAY_MS = 24 * 3600 * 1000


def as_of(now: int, stored: Rating | None) -> Glicko:
    if stored is None:
        return NEWCOMER
    then = Glicko(stored.rating, stored.deviation, stored.volatility)
    return after_idling(then, (now - stored.time) / _DAY_MS)


@dataclass(eq=False)
class Counting:
    ratings: Ratings
    heartbeat: Heartbeat

    async def count(self, job: RateGame) -> list[RatingChange]:
        """Another game of either player may be counted first, and then this starts again."""
        while True:
            stored, now = await self.ratings.read(job.users, job.rule), self.heartbeat.now()
            before = [as_of(now, each) for each in stored]
            sides, changes = [], []
            for side, score in enumerate((job.score, 1 - job.score)):
                old, was = before[side], stored[side]
                new = after_game(old, before[1 - side], score)
                shown = round(new.rating)
                changes.append(RatingChange(shown, shown - round(old.rating), new.provisional))
                opponent, change = job.users[1 - side], changes[-1].change
                game = RatedGame(job.room, now, job.rule, opponent, score, change, job.private)
                sides.append(
                    (job.users[side], Rating(*new, was.games + 1 if was else 1, now), game)
                )
            if counted := await self.ratings.count(sides, changes, list[RatingChange]):
                return counted
