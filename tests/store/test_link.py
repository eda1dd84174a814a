import asyncio

import pytest
from redis.asyncio import Redis

from gridhall.store.connect import connect
from gridhall.store.failures import FAILURES
from gridhall.store.link import PrimaryLink
from tests.support.waiting import PATIENCE, eventually

NEVER_ANSWERED = ("BLPOP", "empty", 0)


@pytest.fixture
async def link(redis):
    link = await connect(redis.patient_url)
    yield link
    await link.close()


async def test_a_connection_is_kept_until_redis_hangs_up_and_no_round_fails(link, redis):
    [first] = await link.run(0, [("CLIENT", "ID")])
    assert await link.run(0, [("CLIENT", "ID")]) == [first]
    assert await asyncio.to_thread(redis.client.client_kill_filter, _id=first) == 1
    [second] = await link.run(0, [("CLIENT", "ID")])
    assert second > first


async def test_when_one_connection_is_lost_none_is_trusted(link, redis):
    """The others could lead to a primary that Sentinel has since replaced."""

    async def two_at_once():
        rounds = await asyncio.gather(*(link.run(0, [("CLIENT", "ID")]) for _ in range(2)))
        return {id for [id] in rounds}

    await two_at_once()
    kept = await two_at_once()
    assert len(kept) == 2
    [next_used] = await link.run(0, [("CLIENT", "ID")])
    await asyncio.to_thread(redis.client.client_kill_filter, _id=next_used)
    await link.run(0, [("PING",)])
    assert kept.isdisjoint(await two_at_once())


async def test_an_abandoned_round_leaves_no_reply_for_the_next(link, redis):
    abandoned = asyncio.create_task(link.run(0, [NEVER_ANSWERED, ("ECHO", "old")]))
    await eventually(lambda: redis.client.info()["blocked_clients"])
    abandoned.cancel()
    await asyncio.wait([abandoned])
    assert await link.run(0, [("ECHO", "new")]) == [b"new"]


async def test_a_round_that_gets_no_answer_fails_with_a_cause(redis):
    link = PrimaryLink(Redis.from_url(redis.url, protocol=2, socket_timeout=0.2))
    async with asyncio.timeout(PATIENCE):
        with pytest.raises(FAILURES, match=r"\w"):
            await link.run(0, [NEVER_ANSWERED])
    await link.close()
