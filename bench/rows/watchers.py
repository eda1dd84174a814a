"""One game before a crowd."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial
from statistics import median

from bench import servers
from bench.method import Arena, Bout, Plan, Reading, alternate, metered
from bench.table import Line
from gridhall.load.crowd import Crowd
from gridhall.load.tally import Tally

SPECTATORS = 2000
GAME_MOVES = 180
DELIVERIES = 110_000
"""In a round: enough that /proc's ticks of 10 ms do not blur the figure."""


async def spectators(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """CPU per delivery beside Colyseus and each --clone, and whether the opponent comes first."""
    count = plan.size(SPECTATORS)
    starts = [*(servers.gridhall(python=python) for python in plan.pythons), servers.colyseus()]
    bouts = [await _warmed(plan, arena, await arena.start(start), count) for start in starts]
    ours, *clones, theirs = await alternate(plan.rounds, bouts, partial(_round, burst=False))
    work, peer = f"One game, {count:,} spectators", bouts[-1].name
    mine, other = map(_per_delivery, (ours, theirs))
    yield Line(f"{work}: node CPU per delivery", "µs", mine, peer, other, target=1)
    costs = [_per_delivery(each) for each in (ours, *clones)]
    for line in plan.beside_clones(f"{work}: node CPU per delivery", "µs", costs) if clones else ():
        yield line
    yield Line(f"{work}: Redis's CPU per delivery", "µs", _per_delivery(ours, "redis"))
    mine, other = (_per_delivery(each, "generator") for each in (ours, theirs))
    yield Line(f"{work}: the generator's CPU per delivery", "µs", mine, peer, other)
    first = [1000 * median(each.tally.to_opponent) for each in ours]
    last = [1000 * median(each.tally.to_everyone) for each in ours]
    yield Line(f"{work}: time to the opponent", "ms", first, "the last spectator", last, 1 / 5)

    bursts = await alternate(plan.rounds, (bouts[0], bouts[-1]), partial(_round, burst=True))
    mine, other = map(_per_delivery, bursts)
    yield Line(
        f"{work}, moves in bursts: node CPU per delivery", "µs", mine, peer, other, stretch=0.5
    )


async def many_spectators(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """Five times the spectators."""
    sizes = plan.size(5 * SPECTATORS), plan.size(SPECTATORS)
    bouts = [
        await _warmed(plan, arena, await arena.start(servers.gridhall()), size) for size in sizes
    ]
    large, small = map(
        _per_delivery, await alternate(plan.rounds, bouts, partial(_round, burst=False))
    )
    work = f"One game, {sizes[0]:,} spectators: node CPU per delivery"
    yield Line(work, "µs", large, f"{sizes[1]:,} spectators", small, 1.3, 1)


async def _warmed(plan: Plan, arena: Arena, server: servers.Server, spectators: int) -> Bout:
    bout = await arena.seat(server, games=1, spectators=spectators, stall=GAME_MOVES)
    left = plan.warm_up
    while left > 0:
        left -= (await bout.crowd.play(moves=1)).seconds
    return bout


async def _round(bout: Bout, burst: bool) -> Reading:
    """Some moves within one game, so that the crowd's way to the next room is not counted."""
    [table] = bout.crowd.tables
    moves = min(DELIVERIES // len(table.clients), GAME_MOVES // 3)
    if (left := len(table.script) - len(table.sent)) <= moves:
        await bout.crowd.play(moves=left)
        await asyncio.sleep(1)  # Everyone is told who has arrived.
    work = bout.crowd.play(moves=moves) if burst else _one_by_one(bout.crowd, moves)
    return await metered(bout.nodes, work)


async def _one_by_one(crowd: Crowd, moves: int) -> Tally:
    """Each move waits until everyone has the last, which leaves no frames to join."""
    total = Tally(moves=moves)
    for _ in range(moves):
        tally = await crowd.play(moves=1)
        total.deliveries += tally.deliveries
        total.to_opponent += tally.to_opponent
        total.to_everyone += tally.to_everyone
    return total


def _per_delivery(readings: Sequence[Reading], meter: str = "node") -> list[float]:
    return [1e6 * getattr(each, meter) / each.tally.deliveries for each in readings]
