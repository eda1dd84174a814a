import asyncio

import pytest

from gridhall import sdk
from tests.support.waiting import eventually


def paint_in_order(maze, numbers):
    return asyncio.gather(*(maze.request("paint", cells=[[n, 1]], tile=0) for n in numbers))


async def assert_each_logged_once_in_order(maze, answers, first=2):
    seqs = [answer["seq"] for answer in await answers]
    assert seqs == list(range(first, first + len(seqs)))
    assert maze.seq == seqs[-1]
    assert maze.state["tiles"].count(0) == seqs[-1] - 1


async def test_requests_outlive_a_killed_node(server):
    async with sdk.connect(server.url) as client:
        maze = await client.create("maze", width=300, height=3)
        game = await client.create("gomoku")
        answers = paint_in_order(maze, range(300))
        while maze.seq == 1:
            await anext(maze)
        server.kill()
        await eventually(lambda: not client.connected)
        assert not answers.done()
        await asyncio.to_thread(server.start)
        await assert_each_logged_once_in_order(maze, answers)
        await game.request("play_both")
        assert game.my_turn


async def test_a_request_whose_answer_was_lost_is_not_done_twice(common_server):
    async with sdk.connect(common_server.url) as client, sdk.connect(common_server.url) as other:
        maze = await client.create("maze")
        witness = await other.join(maze.code)
        transport = client._connection._socket.transport
        transport.pause_reading()
        answers = paint_in_order(maze, range(5))
        await eventually(lambda: witness.seq == 6)
        transport.abort()
        await assert_each_logged_once_in_order(maze, answers)


async def test_requests_wait_for_redis_but_not_for_a_forgotten_user(server, redis):
    async with sdk.connect(server.url) as client:
        maze = await client.create("maze")
        redis.kill()
        answers = paint_in_order(maze, range(20))
        unavailable = 'gridhall_refusals_total{code="unavailable"}'
        await eventually(lambda: server.metric(unavailable))
        await asyncio.to_thread(redis.start)
        await assert_each_logged_once_in_order(maze, answers)

        server.kill()
        redis.client.flushall()
        await asyncio.to_thread(server.start)
        with pytest.raises(sdk.Refused, match="unauthorized"):
            async for _ in maze:
                pass


async def test_too_fast_is_slowed_down_and_too_large_is_refused(start_server):
    server = start_server("--requests-per-second", 10, "--max-message-kib", 1)
    async with sdk.connect(server.url) as client:
        maze = await client.create("maze", width=120, height=3)
        # All are sent at once, and are three seconds' worth more than the burst.
        await assert_each_logged_once_in_order(maze, paint_in_order(maze, range(80)))
        assert server.metric('gridhall_refusals_total{code="rate_limited"}')
        with pytest.raises(sdk.Refused, match="too_large"):
            await maze.paint([(1, 1)] * 1000)
        await assert_each_logged_once_in_order(maze, paint_in_order(maze, [81]), first=82)
