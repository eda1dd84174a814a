"""What the rows share: sizes, metering, and taking turns."""

import gc
import sys
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, process_time
from typing import Any, TypeVar

from bench.servers import Server, cpu_seconds
from bench.table import Line
from gridhall.load.book import repertoire
from gridhall.load.crowd import Crowd
from gridhall.load.tally import Tally

Contender = TypeVar("Contender")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Plan:
    maze: Path
    warm_up: float = 10
    seconds: float = 3
    rounds: int = 5
    shrink: int = 1
    clones: Sequence[Path] = ()

    def size(self, full: int) -> int:
        return max(1, full // self.shrink)

    @property
    def pythons(self) -> list[Path]:
        """Today's, and then each clone's."""
        return [Path(sys.executable), *(clone / ".venv/bin/python" for clone in self.clones)]

    def beside_clones(
        self, work: str, unit: str, values: Sequence[Sequence[float]], *targets: float
    ) -> list[Line]:
        """`values` are in the order of `pythons`, and `targets` are ratios to a clone's."""
        ours, *others = values
        pairs = zip(self.clones, others, strict=True)
        lines = [Line(work, unit, ours, clone.name, theirs, *targets) for clone, theirs in pairs]
        return lines or [Line(work, unit, ours)]

    @property
    def few_rounds(self) -> int:
        """For what needs a new process each time."""
        return min(3, self.rounds)


@dataclass(frozen=True)
class Reading:
    """A spell of work, with the CPU seconds that it took."""

    tally: Tally
    seconds: float
    node: float
    redis: float
    generator: float


async def metered(nodes: Sequence[Server], work: Awaitable[Tally]) -> Reading:
    def meters() -> tuple[float, ...]:
        redis = cpu_seconds(nodes[0].redis_pid) if nodes[0].redis_pid else 0
        return perf_counter(), sum(cpu_seconds(each.pid) for each in nodes), redis, process_time()

    gc.disable()  # The generator's pauses would pass for the server's.
    try:
        before, tally, after = meters(), await work, meters()
    finally:
        gc.enable()
    return Reading(tally, *(end - start for start, end in zip(before, after, strict=True)))


async def alternate(
    rounds: int, contenders: Sequence[Contender], measure: Callable[[Contender], Awaitable[Result]]
) -> list[list[Result]]:
    """Each contender's results. Every other round goes backwards, so that drift favours none."""
    results: list[list[Result]] = [[] for _ in contenders]
    order = list(enumerate(contenders))
    for _ in range(rounds):
        for place, contender in order:
            results[place].append(await measure(contender))
        order.reverse()
    return results


@dataclass(frozen=True)
class Bout:
    """A crowd, and the nodes that it plays on."""

    nodes: Sequence[Server]
    crowd: Crowd

    @property
    def name(self) -> str:
        return self.nodes[0].name

    def play(self, **bounds: float) -> Coroutine[Any, Any, Reading]:
        return metered(self.nodes, self.crowd.play(**bounds))


class Arena(AsyncExitStack):
    """Holds a row's servers and crowds, and ends them with it."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan

    async def start(self, server: AbstractAsyncContextManager[Server]) -> Server:
        return await self.enter_async_context(server)

    async def seat(
        self,
        *nodes: Server,
        games: int,
        spectators: int = 0,
        rule: str = "freestyle",
        stall: int = 0,
    ) -> Bout:
        scripts = repertoire(4 if stall else self._plan.size(1000), stall=stall)
        crowd = Crowd([node.url for node in nodes], scripts, rule, nodes[0].dialect)
        self.callback(crowd.close)
        await crowd.seat(games, spectators)
        return Bout(nodes, crowd)
