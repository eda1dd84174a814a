"""Whom a node believes when Sentinels disagree. test_topologies.py has a real failover."""

from unittest.mock import AsyncMock

import pytest
from redis import RedisError

from gridhall.store import sentinel
from gridhall.store.failures import FailingOver
from gridhall.store.sentinel import Report

OLD, NEW = ("old", 1), ("new", 1)


async def test_writes_wait_out_a_failover_and_then_follow_the_latest_promotion(monkeypatch):
    reconnect = AsyncMock()
    sentinels = sentinel._Sentinels([], {}, reconnect)

    async def hears(who, report):
        monkeypatch.setattr(sentinel, "_ask", AsyncMock(side_effect=[report]))
        await sentinels._consult(who, "games")
        return await sentinels.discover_master("games")

    assert await hears("slow", Report(0, OLD)) == OLD
    with pytest.raises(FailingOver):
        await hears("leader", Report(0, None))
    assert await hears("leader", Report(1, NEW)) == NEW
    assert await hears("slow", Report(0, OLD)) == NEW
    assert await hears("slow", RedisError()) == NEW
    assert await hears("leader", RedisError()) == NEW
    assert reconnect.await_count == 3
