"""What accounts cost: in number, and in signing in."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import closing
from functools import partial
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from bench import servers
from bench.method import Arena, Plan, Reading, alternate
from bench.rows.moves import GAMES, PACE
from bench.table import Line
from gridhall.load.client import GridhallClient
from gridhall.load.tally import milliseconds
from gridhall.runtime.metrics import Metrics
from gridhall.store.accounts import Change, Claim
from gridhall.store.ratings import RatedGame, Rating
from gridhall.store.store import Store, open_store
from gridhall.store.users import new_token, user_of
from gridhall.wire.refusal import Refusal

ACCOUNTS = 100_000
REQUESTS = 300
CLASS = 40
PASSWORD = "correct horse battery"


async def accounts(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """A leaderboard and a profile, with a hundred times the accounts."""
    sizes, sites, random = (plan.size(ACCOUNTS), plan.size(ACCOUNTS // 100)), [], Random(0)
    for size in sizes:
        node = await arena.start(servers.gridhall())
        users = await _populate(node.redis_url, size, random)
        client = GridhallClient(node.url, _fail)
        await client.connect()
        arena.callback(client.wire.close)
        sites.append((client, users))

    requests: dict[str, Callable[[list[str]], dict[str, Any]]] = {
        "leaderboard": lambda users: {
            "rule": "freestyle",
            "page": random.randrange(len(users) // 20),
        },
        "profile": lambda users: {"user": random.choice(users)},
    }

    async def wait_ms(type: str, site: tuple[GridhallClient, list[str]]) -> float:
        (client, users), began = site, perf_counter()
        await client.ask({"type": type, **requests[type](users)})
        return 1000 * (perf_counter() - began)

    for type in requests:
        # The two take turns at every request, so that the machine's slow spells hit both.
        rounds = [
            await alternate(REQUESTS, sites, partial(wait_ms, type)) for _ in range(plan.rounds)
        ]
        many, few = ([median(waits) for waits in site] for site in zip(*rounds, strict=True))
        work = f"{sizes[0]:,} accounts: median wait for a {type}"
        yield Line(work, "ms", many, f"{sizes[1]:,} accounts", few, target=1.2)


async def sign_ins(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """The delay of moves while a class signs in, again and again."""
    node, names = await arena.start(servers.gridhall()), [f"pupil {n}" for n in range(CLASS)]
    for name in names:
        pupil = GridhallClient(node.url, _fail)
        with closing(pupil.wire):
            await pupil.connect()
            await pupil.ask({"type": "register", "name": name, "password": PASSWORD})
    bout, waves = await arena.seat(node, games=plan.size(GAMES)), []
    await bout.crowd.play(plan.warm_up, rate=plan.size(PACE))

    async def sign_in(name: str) -> None:
        pupil = GridhallClient(node.url, _fail)
        with closing(pupil.wire):
            await pupil.wire.open(f"{node.url}/ws", "gridhall.v1")
            await pupil.ask({"type": "hello", "name": name, "password": PASSWORD})

    async def measure(with_class: bool) -> Reading:
        playing = asyncio.create_task(bout.play(seconds=plan.seconds, rate=plan.size(PACE)))
        while with_class and not playing.done():
            began = perf_counter()
            await asyncio.gather(*map(sign_in, names))
            waves.append(perf_counter() - began)
        return await playing

    busy, quiet = (
        [milliseconds(each.tally.to_opponent)["p99"] for each in readings]
        for readings in await alternate(plan.rounds, (True, False), measure)
    )
    work = f"{CLASS} sign in at once, {plan.size(PACE)} moves a second"
    yield Line(f"{work}: p99 from move to opponent", "ms", busy, target=20)
    yield Line(f"{work}: p99 from move to opponent", "ms", busy, "nobody signs in", quiet)
    yield Line(f"{work}: until all are in", "s", waves)


async def _populate(redis_url: str, count: int, random: Random) -> list[str]:
    """Straight into the store, which spares an hour of hashing. Each has one rated game."""
    async with open_store(redis_url, Metrics()) as store:
        users: list[str] = []
        while len(users) < count:
            pairs = (_add_pair(store, random) for _ in range(min(500, (count - len(users)) // 2)))
            users += [user for pair in await asyncio.gather(*pairs) for user in pair]
        return users


async def _add_pair(store: Store, random: Random) -> list[str]:
    tokens = [new_token(), new_token()]
    users, sides = list(map(user_of, tokens)), []
    for side, (token, user) in enumerate(zip(tokens, users, strict=True)):
        await store.guests.add(token, user)
        await store.accounts.swap_claim(user, None, Claim(user, 0))
        await store.accounts.change(user, Change(fields={"login": user}))
        game = RatedGame(users[0], 0, "freestyle", users[1 - side], side, 0, private=False)
        sides.append((user, Rating(random.gauss(1500, 200), 80, 0.06, 1, 0), game))
    await store.ratings.count(sides, True, bool)
    return users


def _fail(refusal: Refusal) -> None:
    raise refusal
