"""What connections, finished games and departed rooms leave in memory."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, closing
from functools import partial
from urllib.request import ProxyHandler, build_opener

from redis import Redis

from bench import servers
from bench.method import Arena, Bout, Plan, alternate
from bench.table import Line

CONNECTIONS = 5000
ROOMS = 10_000
IDLE_SECONDS = 1
ONE_ADDRESS = (
    "--connections-per-address=1e9",
    "--guests-per-minute=1e9",
    "--rooms-per-minute=1e9",
)
"""The limits per connection stay on, since keeping them takes memory."""


async def memory(plan: Plan, _arena: Arena) -> AsyncIterator[Line]:
    """Memory per idle connection beside Colyseus and each --clone, in large and small rooms."""
    count = plan.size(CONNECTIONS)

    async def per_connection(
        start: Callable[[], AbstractAsyncContextManager[servers.Server]], room_size: int
    ) -> float:
        async with Arena(plan) as arena:
            server = await arena.start(start())
            # Code is loaded by first use. A longer warm-up would leave free heap to hide in.
            await (await arena.seat(server, games=2, spectators=2)).crowd.play(moves=300)
            before, games = await server.resident_kib(), count // room_size
            await arena.seat(server, games=games, spectators=count - 2 * games)
            return (await server.resident_kib() - before) / count

    for size in (100, 2):
        nodes = [
            partial(servers.gridhall, python=python, limits=ONE_ADDRESS) for python in plan.pythons
        ]
        measure = partial(per_connection, room_size=size)
        ours, *clones, theirs = await alternate(
            plan.few_rounds, (*nodes, servers.colyseus), measure
        )
        work = f"{count:,} idle connections in rooms of {size}: memory for each"
        yield Line(work, "KiB", ours, "Colyseus", theirs, target=1 / 3)
        yield Line(work, "KiB", ours, stretch=6)
        for line in plan.beside_clones(work, "KiB", [ours, *clones], 1) if clones else ():
            yield line


async def storage(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """Redis's memory for a finished game, until it is packed."""
    node = await arena.start(servers.gridhall())
    bout = await arena.seat(node, games=plan.size(20))
    await bout.crowd.play(moves=plan.size(10_000))  # Redis's own buffers grow first.
    sizes, lengths = [], []
    for _ in range(plan.few_rounds):
        before = node.redis_figure("used_memory")
        tally = await bout.crowd.play(moves=plan.size(15_000))
        sizes.append((node.redis_figure("used_memory") - before) / tally.games)
        lengths.append(tally.moves / tally.games)
    yield Line("Redis's memory for a finished game, until it is packed", "bytes", sizes)
    yield Line("Moves in a finished game", "", lengths)


async def churn(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """A node's memory and subscriptions, before and after many rooms have come and gone."""
    node = await arena.start(servers.gridhall("--idle-seconds", str(IDLE_SECONDS)))
    count = plan.size(ROOMS)

    async def pass_through(rooms: int) -> tuple[float, float, float]:
        async with Arena(plan) as visit:
            await _visit_rooms(await visit.seat(node, games=plan.size(100)), rooms)
        return await _at_rest(node)

    # The first tenth grows the heap to what the rooms that are open at one time need.
    before, after = await pass_through(count // 10), await pass_through(count)
    again = await pass_through(count)
    first, second = (f"After {rooms:,} rooms have come and gone" for rooms in (count, 2 * count))
    yield Line(f"{first}: the node's memory", "MiB", after[:1], "before", before[:1])
    yield Line(f"{second}: the node's memory", "MiB", again[:1], f"after {count:,}", after[:1])
    for place, what in enumerate(("subscriptions", "rooms in memory"), start=1):
        yield Line(f"{second}: {what}, from {before[place]:.0f} at first", "", [again[place]])


async def _visit_rooms(bout: Bout, rooms: int) -> None:
    """Each table makes two moves, and goes on to a new room."""
    crowd = bout.crowd
    for _ in range(rooms // len(crowd.tables)):
        await crowd.play(moves=2 * len(crowd.tables))
        await crowd.start_over()


async def _at_rest(node: servers.Server) -> tuple[float, float, float]:
    """MiB, subscriptions and rooms, once the rooms are gone or should long have been."""
    for _ in range(15 * IDLE_SECONDS):
        await asyncio.sleep(1)
        if not await asyncio.to_thread(_rooms_in_memory, node):
            break
    size = await node.resident_kib() / 1024
    with closing(Redis.from_url(node.redis_url)) as redis:
        channels = len(redis.pubsub_shardchannels()) + len(redis.pubsub_channels())
    return size, channels, await asyncio.to_thread(_rooms_in_memory, node)


def _rooms_in_memory(node: servers.Server) -> float:
    with build_opener(ProxyHandler({})).open(f"{node.url}/metrics") as page:
        return float(re.findall(rb"\ngridhall_rooms (\S+)", page.read())[0])
