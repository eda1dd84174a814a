"""A primary that is found through Sentinel, and left as soon as Sentinel begins to replace it.

In a planned failover the old primary goes on taking writes for some ten seconds, and then throws
them away. Nothing on its own connections gives that away, so each Sentinel is listened to.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from redis.asyncio import Redis, Sentinel

from gridhall.runtime.tasks import cancel_and_wait
from gridhall.store.failures import FAILURES, FailingOver
from gridhall.store.link import PrimaryLink

ASK_SECONDS = 0.5
"""How often to ask a Sentinel that has announced nothing."""

Address: TypeAlias = tuple[str, int]


class Report(NamedTuple):
    epoch: int
    """Each promotion raises it, so a Sentinel that has yet to hear of one is outvoted."""
    primary: Address | None
    """None from the start of a failover until its replica is promoted."""


class SentinelLink(PrimaryLink):
    def __init__(
        self, addresses: Sequence[Address], name: str, ours: dict[str, Any], theirs: dict[str, Any]
    ) -> None:
        """`ours` are the options for the primary, and `theirs` those for the Sentinels."""
        self._sentinels = _Sentinels(addresses, theirs, self.reconnect)
        super().__init__(self._sentinels.master_for(name, **ours))
        self._listeners = [
            asyncio.create_task(self._sentinels.listen(each, name))
            for each in self._sentinels.sentinels
        ]

    async def close(self) -> None:
        await cancel_and_wait(self._listeners)
        await self._sentinels.aclose()
        await super().close()


class _Sentinels(Sentinel):
    def __init__(
        self,
        addresses: Sequence[Address],
        options: dict[str, Any],
        on_change: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(addresses, sentinel_kwargs=options | {"decode_responses": True})
        self._on_change = on_change
        self._reports: dict[Redis, Report] = {}
        self._latest: Report | None = None
        self._given: Address | None = None

    async def discover_master(self, service_name: str) -> Address:
        """Every new connection asks this."""
        if self._latest is None:
            self._given = await super().discover_master(service_name)
        if self._latest:
            self._given = self._latest.primary
        if self._given is None:
            raise FailingOver("Sentinel has yet to promote a replica")
        return self._given

    async def listen(self, sentinel: Redis, name: str) -> None:
        while True:
            with suppress(*FAILURES):
                async with sentinel.pubsub() as announcements:
                    await announcements.psubscribe("*")
                    while True:
                        await announcements.get_message(timeout=ASK_SECONDS)
                        await self._consult(sentinel, name)
            await self._consult(sentinel, name)  # It may be gone, or only forbid subscribing.
            await asyncio.sleep(ASK_SECONDS)

    async def _consult(self, sentinel: Redis, name: str) -> None:
        try:
            self._reports[sentinel] = await _ask(sentinel, name)
        except FAILURES:
            self._reports.pop(sentinel, None)
        if self._reports:  # With no Sentinel in reach, the last word stands.
            self._latest = max(self._reports.values(), key=self._weight)
            if self._latest.primary != self._given:
                self._given = self._latest.primary
                await self._on_change()

    def _weight(self, report: Report) -> tuple[int, bool, bool]:
        return report.epoch, report.primary is None, report.primary == self._given


async def _ask(sentinel: Redis, name: str) -> Report:
    # `MASTER` names the old primary until the failover ends. The other names the new one at once.
    pipeline = sentinel.pipeline(transaction=False)
    pipeline.execute_command("SENTINEL MASTER", name)
    pipeline.execute_command("SENTINEL GET-MASTER-ADDR-BY-NAME", name)
    state, (host, port) = await pipeline.execute()
    is_old = (host, port) == (state["ip"], state["port"])
    is_replaced = is_old and "failover_in_progress" in state["flags"]
    return Report(state["config-epoch"], None if is_replaced else (host, port))
