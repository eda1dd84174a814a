import asyncio
from unittest.mock import Mock

import pytest

from gridhall.runtime.metrics import Metrics
from gridhall.store import subscriptions
from gridhall.store.keys import RoomKeys
from gridhall.store.store import open_store
from tests.support.waiting import PATIENCE, eventually


@pytest.mark.parametrize("doing", ["connecting", "unsubscribing", "failing"])
async def test_the_store_closes_at_any_moment(redis, monkeypatch, doing):
    monkeypatch.setattr(subscriptions, "GATHER_SECONDS", 0)

    async def close_after(turns):
        async with open_store(redis.url, Metrics()) as store:
            subscription = store.subscriptions.add(RoomKeys("a"), Mock())
            if doing != "connecting":
                await eventually(lambda: subscription.active)
                subscription.cancel()
            if doing == "failing":
                redis.client.config_set("maxclients", 1)  # So it cannot come back.
                redis.client.client_kill_filter(_type="pubsub")
            for _ in range(turns):
                await asyncio.sleep(0)

    for turns in range(20):
        redis.client.config_set("maxclients", 100)
        closing = asyncio.create_task(close_after(turns))
        await asyncio.wait([closing], timeout=PATIENCE)
        assert closing.done(), f"hung after {turns} turns of the event loop"
        closing.result()
