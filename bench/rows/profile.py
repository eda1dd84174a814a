"""Where a move's CPU goes."""

import json
import os
import signal
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import servers
from bench.method import Arena, Plan
from bench.rows.moves import GAMES, per_move
from bench.sampled import STAGES
from bench.table import Line


async def profile(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """Each stage of a move flat out, beside a whole move on Colyseus."""
    log = Path(arena.enter_context(TemporaryDirectory())) / "samples"
    node = await arena.start(servers.gridhall(program=("bench.sampled", log)))
    ours = await arena.seat(node, games=plan.size(GAMES))
    theirs = await arena.seat(await arena.start(servers.colyseus()), games=plan.size(GAMES))
    for bout in (ours, theirs):
        await bout.crowd.play(plan.warm_up)

    own, peer = [], []
    for _ in range(plan.rounds):
        os.kill(node.pid, signal.SIGUSR1)
        own.append(await ours.play(seconds=plan.seconds))
        os.kill(node.pid, signal.SIGUSR1)
        peer.append(await theirs.play(seconds=plan.seconds))

    rounds = [json.loads(line) for line in log.read_text().splitlines()[1::2]]
    for stage in STAGES:
        shares = [samples.get(stage, 0) / sum(samples.values()) for samples in rounds]
        costs = [share * cost for share, cost in zip(shares, per_move(own), strict=True)]
        yield Line(stage, "µs", costs, f"a whole move on {theirs.name}", per_move(peer))
