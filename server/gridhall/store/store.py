"""All that a node keeps in Redis, behind one link."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from gridhall.runtime.metrics import Metrics
from gridhall.store.accounts import Accounts
from gridhall.store.acts import Acts
from gridhall.store.analyses import Analyses
from gridhall.store.attachments import Attachments
from gridhall.store.backups import Backups
from gridhall.store.chats import Chats
from gridhall.store.connect import connect
from gridhall.store.failures import FAILURES, refusal_for
from gridhall.store.guests import Guests
from gridhall.store.heartbeats import Heartbeats
from gridhall.store.link import Link
from gridhall.store.logs import Logs
from gridhall.store.node_messages import NodeMessages
from gridhall.store.ratings import Ratings
from gridhall.store.rosters import Rosters
from gridhall.store.script import Scripts
from gridhall.store.seeks import Seeks
from gridhall.store.subscriptions import Subscriptions
from gridhall.store.turns import Turns


class Store:
    """Every method here and in the parts raises `Refusal` when Redis is away or full."""

    def __init__(self, link: Link, metrics: Metrics) -> None:
        self._link = link
        scripts = Scripts(link)
        self.logs = Logs(scripts, metrics)
        self.guests = Guests(scripts)
        self.accounts = Accounts(scripts)
        self.acts = Acts(scripts)
        self.turns = Turns(scripts)
        self.ratings = Ratings(scripts)
        self.heartbeats = Heartbeats(link, scripts)
        self.rosters = Rosters(scripts)
        self.node_messages = NodeMessages(scripts)
        self.attachments = Attachments(scripts)
        self.chats = Chats(scripts)
        self.analyses = Analyses(scripts)
        self.seeks = Seeks(scripts)
        self.backups = Backups(scripts)
        self.subscriptions = Subscriptions(link)

    async def used_memory(self) -> int:
        return sum(info["used_memory"] for info in await self._info())

    async def time(self) -> int:
        """Redis's, in milliseconds, for visitors that have no heartbeat."""
        return min(int(info["server_time_usec"]) for info in await self._info()) // 1000

    async def _info(self) -> list[dict[str, Any]]:
        try:
            return await self._link.info()
        except FAILURES as failure:
            raise refusal_for(failure) from failure


@asynccontextmanager
async def open_store(url: str, metrics: Metrics, replicas: int = 0) -> AsyncIterator[Store]:
    """Connect, or raise a `Refusal` that tells the operator what is wrong."""
    link = await connect(url, replicas)
    store = Store(link, metrics)
    try:
        yield store
    finally:
        await store.subscriptions.close()
        await link.close()
