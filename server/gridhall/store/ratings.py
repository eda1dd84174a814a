"""Ratings, the games behind them, and the leaderboards.

All of it is in one bucket, so that one script counts a game for both players on a cluster too.
"""

import asyncio
from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct, msgpack

from gridhall.store.keys import GLOBAL, key
from gridhall.store.script import Argument, Scripts

Answer = TypeVar("Answer")


class Rating(Struct, frozen=True, array_like=True):
    rating: float
    deviation: float
    volatility: float
    games: int
    time: int
    """Of the last game."""


class RatedGame(Struct, frozen=True, array_like=True):
    """From one player's side."""

    room: str
    time: int
    rule: str
    opponent: str
    score: float
    change: int
    private: bool


_decode_rating = msgpack.Decoder(Rating).decode
_decode_game = msgpack.Decoder(RatedGame).decode
_COUNTED, _UNRANKED = key(GLOBAL, "rated"), key(GLOBAL, "unranked")


def _of(family: str, *names: str) -> str:
    return key(GLOBAL, ":".join((family, *names)))


class Ratings:
    def __init__(self, scripts: Scripts) -> None:
        self._count = scripts("rate", replicated=True)
        self._rank = scripts("rank", replicated=True)
        self._erase = scripts("erase")
        self._lookup = scripts("lookup")

    async def count(
        self, sides: Sequence[tuple[str, Rating, RatedGame]], answer: Answer, shape: type[Answer]
    ) -> Answer | None:
        """Store each user's rating after a game, and give the answer that came with the game's
        first count. Gives None, and stores nothing, if another game has come between.
        """
        keys, (_, _, game) = [_COUNTED, _UNRANKED], sides[0]
        keys.append(_of("leaders", game.rule))
        args: list[Argument] = [game.room, game.rule, msgpack.encode(answer)]
        for user, rating, game in sides:
            keys += (_of("ratings", user), _of("rated-games", user), _of("versus", user))
            keys.append(_of("graph", user, game.rule))
            point = msgpack.encode((game.time, round(rating.rating)))
            args += (user, msgpack.encode(rating), msgpack.encode(game), point)
            args.append(f"{game.opponent}:{game.score:g}")
        first = await self._count(GLOBAL, keys, args)
        return None if first is None else msgpack.decode(first, type=shape)

    async def set_ranked(self, user: str, ranked: bool) -> None:
        """Take the user off the leaderboards, or put them back."""
        rules = list(await self.all_of(user))
        keys = [_UNRANKED, _of("ratings", user), *(_of("leaders", rule) for rule in rules)]
        await self._rank(GLOBAL, keys, (user, int(ranked), *rules))

    async def erase(self, user: str) -> None:
        """All but the bare ratings, which a game that has yet to be counted needs."""
        await self.set_ranked(user, False)
        graphs = [_of("graph", user, rule) for rule in await self.all_of(user)]
        await self._erase(
            GLOBAL, [_of("rated-games", user), _of("versus", user), *graphs], ["UNLINK"]
        )

    async def read(self, users: Sequence[str], rule: str) -> list[Rating | None]:
        reads = (self._read(_of("ratings", user), "HGET", rule) for user in users)
        return [each and _decode_rating(each) for each in await asyncio.gather(*reads)]

    async def all_of(self, user: str) -> dict[str, Rating]:
        flat = await self._read(_of("ratings", user), "HGETALL")
        pairs = zip(flat[::2], flat[1::2], strict=True)
        return {rule.decode(): _decode_rating(rating) for rule, rating in pairs}

    async def leaders(self, rule: str, start: int, most: int) -> list[str]:
        users = await self._read(_of("leaders", rule), "ZRANGE", start, start + most - 1, "REV")
        return [user.decode() for user in users]

    async def games(self, user: str, start: int, most: int) -> list[RatedGame]:
        """The latest first."""
        games = await self._read(_of("rated-games", user), "LRANGE", start, start + most - 1)
        return list(map(_decode_game, games))

    async def graph(self, user: str, rule: str, games: Sequence[int]) -> list[tuple[int, int]]:
        """The time and the rating after each of these games, which count from 1."""
        points = await self._read(_of("graph", user, rule), "HMGET", *games)
        return [msgpack.decode(point, type=tuple[int, int]) for point in points if point]

    async def versus(self, user: str, opponent: str) -> list[int]:
        """The user's wins, draws and losses."""
        fields = (f"{opponent}:{score:g}" for score in (1, 0.5, 0))
        return [
            int(count or 0) for count in await self._read(_of("versus", user), "HMGET", *fields)
        ]

    def _read(self, at: str, *command: Argument) -> "asyncio.Future[Any]":
        return self._lookup(GLOBAL, [at], command)
