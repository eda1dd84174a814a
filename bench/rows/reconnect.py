"""Everyone comes back in the same instant, as after the loss of a node."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from time import perf_counter
from typing import cast

from bench import servers
from bench.method import Arena, Plan, Reading, alternate, metered
from bench.rows.memory import CONNECTIONS
from bench.table import Line
from gridhall.load.client import GridhallClient
from gridhall.load.crowd import Crowd
from gridhall.load.tally import Tally, milliseconds
from gridhall.load.wire import Wire

MOVES_PLAYED = 10
PATIENCE_SECONDS = 120


async def reconnect(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """All players reconnect at once, to a new node that has none of their games in memory."""
    count, firsts = plan.size(CONNECTIONS), {}
    for python in plan.pythons:
        node = await arena.start(servers.gridhall(python=python))
        firsts[python] = bout = await arena.seat(node, games=count // 2)
        await bout.crowd.play(moves=MOVES_PLAYED * len(bout.crowd.tables))
        bout.crowd.close()

    async def return_to_new_node(python: Path) -> Reading:
        [first], crowd = firsts[python].nodes, firsts[python].crowd
        async with servers.gridhall(beside=first, python=python) as node:
            await asyncio.sleep(plan.seconds)  # The last node's goodbyes are not this one's work.
            reading = await metered([node], _return(crowd, node.url))
            await crowd.play(moves=len(crowd.tables))  # Every seat is still its player's.
            crowd.close()
            await asyncio.sleep(plan.seconds)
        return reading

    readings = await alternate(plan.few_rounds, plan.pythons, return_to_new_node)
    work = f"{count:,} players reconnect at once"
    yield Line(f"{work}: until all have their game", "s", [each.seconds for each in readings[0]])
    waits = [milliseconds(each.tally.to_everyone)["p50"] / 1000 for each in readings[0]]
    yield Line(f"{work}: median wait", "s", waits)
    for name, meter, bounds in (("node", "node", (0.5,)), ("Redis's", "redis", ())):
        costs = [[1e6 * getattr(one, meter) / count for one in each] for each in readings]
        for line in plan.beside_clones(f"{work}: {name} CPU per player", "µs", costs, *bounds):
            yield line


async def _return(crowd: Crowd, url: str) -> Tally:
    tally, began = Tally(), perf_counter()

    async def come_back(client: GridhallClient, seat: int) -> None:
        room, client.room = client.room, ""
        client.url, client.wire = url, Wire(client.receive, client.fail)
        await client.connect()
        await client.join(room, seat)
        tally.to_everyone.append(perf_counter() - began)

    players = [each for table in crowd.tables for each in enumerate(table.clients)]
    for seat, client in players:
        crowd.spawn(come_back(cast(GridhallClient, client), seat))
    async with asyncio.timeout(PATIENCE_SECONDS):
        while len(tally.to_everyone) < len(players):
            await asyncio.sleep(0.01)
            if crowd.failure:
                raise crowd.failure
    return tally
