"""Profiles and leaderboards. Each answer reads a bounded number of keys."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import asdict

from gridhall.features.ratings.counting import as_of
from gridhall.features.users.names import Names, UserId, clean_name, no_such_user
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.store.ratings import Rating
from gridhall.store.store import Store

PAGE_SIZE = 20
GRAPH_POINTS = 100

Page: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]


class Profile(Call, frozen=True, tag="profile"):
    user: UserId | None = None
    name: str = ""


class RatedGames(Call, frozen=True, tag="rated_games"):
    user: UserId
    page: Page = 0


class Leaderboard(Call, frozen=True, tag="leaderboard"):
    rule: Annotated[str, Meta(max_length=64)]
    page: Page = 0


def sample(games: int) -> list[int]:
    """Evenly spread numbers of games, with the first and the last."""
    steps = min(games, GRAPH_POINTS) - 1
    return [1 + (games - 1) * step // max(steps, 1) for step in range(steps + 1)]


@dataclass(eq=False)
class Profiles:
    store: Store
    names: Names
    heartbeat: Heartbeat
    lists_are_public: bool

    @property
    def routes(self) -> list[Route]:
        return [(Profile, self._profile), (RatedGames, self._games), (Leaderboard, self._leaders)]

    async def _profile(self, caller: Caller, asked: Profile) -> Fields:
        user, ratings, guests = asked.user, self.store.ratings, self.store.guests
        if user is None:
            user, _ = await self.names.holder(clean_name(asked.name)) or ("", None)
        record, viewer, stored, (wins, draws, losses) = await asyncio.gather(
            guests.read(user),
            guests.read(caller.user),
            ratings.all_of(user),
            ratings.versus(caller.user, user),
        )
        if record is None:
            raise no_such_user()
        graphs = (ratings.graph(user, rule, sample(each.games)) for rule, each in stored.items())
        sanctions = {"muted": bool(record.muted), "banned": bool(record.banned)}
        return {
            "user": user,
            "name": record.name,
            "account": bool(record.login),
            "ratings": {rule: self._shown(rating) for rule, rating in stored.items()},
            "graphs": dict(zip(stored, await asyncio.gather(*graphs), strict=True)),
            "versus": {"wins": wins, "draws": draws, "losses": losses},
            **(sanctions if viewer and viewer.moderator else {}),
        }

    async def _games(self, caller: Caller, asked: RatedGames) -> Fields:
        found = await self.store.ratings.games(asked.user, asked.page * PAGE_SIZE, PAGE_SIZE + 1)
        public = [game.room for game in found if self.lists_are_public and not game.private]
        listable = await self.store.acts.listable(public)
        games = []
        for game in found[:PAGE_SIZE]:
            # A room's code is the right to enter it.
            may_enter = game.room in listable or caller.user in (asked.user, game.opponent)
            games.append(asdict(game) | {"room": game.room if may_enter else None})
        return {"games": games, "more": len(found) > PAGE_SIZE}

    async def _leaders(self, _caller: Caller, asked: Leaderboard) -> Fields:
        if not self.lists_are_public:
            return {"players": [], "more": False}
        start, ratings = asked.page * PAGE_SIZE, self.store.ratings
        found = await ratings.leaders(asked.rule, start, PAGE_SIZE + 1)
        users = found[:PAGE_SIZE]
        stored = zip(users, await ratings.read(users, asked.rule), strict=True)
        players = [
            {"rank": rank, "user": user, **self._shown(rating)}
            for rank, (user, rating) in enumerate(stored, start + 1)
            if rating
        ]
        return {"players": players, "more": len(found) > PAGE_SIZE}

    def _shown(self, stored: Rating) -> Fields:
        now = as_of(self.heartbeat.now(), stored)
        figures = {"rating": round(now.rating, 2), "deviation": round(now.deviation, 2)}
        return {**figures, "games": stored.games, "provisional": now.provisional}
