import asyncio
import signal

import pytest

from gridhall.store.keys import RoomKeys
from tests.support.flaky_link import FlakyLink
from tests.support.games import BLACK_WINS, play, seat
from tests.support.tuned import tuned
from tests.support.waiting import BRIEF, PATIENCE, eventually


@pytest.fixture
async def link(redis):
    async with FlakyLink(redis) as link:
        yield link


@pytest.fixture
async def flaky_server(link, start_server):
    return await asyncio.to_thread(start_server, redis_url=link.url)


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
async def test_while_redis_is_away_requests_wait_and_nothing_is_lost(
    start_server, redis, connect, blow
):
    server = start_server(program=tuned({"store.connect.TIMEOUT_SECONDS": BRIEF}))
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    await play(room, (black, white), BLACK_WINS[:2])

    redis.send_signal(blow)
    move, create, health = await asyncio.gather(
        black.refused("move", id="third", room=room, at=BLACK_WINS[2]),
        white.refused("create", kind="gomoku"),
        asyncio.to_thread(server.get, "/healthz"),
    )
    assert (move, create, health.status) == ("unavailable", "unavailable", 503)
    redis.kill()
    redis.start()
    await eventually(lambda: server.get("/healthz").status == 200)

    assert (await black.join(room))["state"]["moves"] == BLACK_WINS[:2]
    await black.ok("move", id="third", room=room, at=BLACK_WINS[2])
    await white.expect("event", at=BLACK_WINS[2])


async def test_a_move_whose_reply_was_lost_happens_once(flaky_server, link, connect):
    black, white = await connect(flaky_server), await connect(flaky_server)
    room = await seat(black, white)
    link.lose_reply_to(b"moved")
    assert await black.refused("move", id="lost", room=room, at=[7, 7]) == "unavailable"

    assert (await black.ok("move", id="lost", room=room, at=[7, 7]))["seq"] == 4
    await white.ok("move", room=room, at=[8, 8])
    await white.expect("event", at=[8, 8])
    assert [e["at"] for e in white.events(room) if e["name"] == "moved"] == [[7, 7], [8, 8]]


async def test_no_request_overtakes_one_that_must_be_resent(start_server, link, connect):
    long_fence = tuned({"net.session.FENCE_SECONDS": PATIENCE})
    server = await asyncio.to_thread(start_server, redis_url=link.url, program=long_fence)
    painter = await connect(server)
    room = await painter.create("maze", width=8, height=8)
    await painter.join(room)
    stroke = {"room": room, "cells": [[3, 3]]}
    link.lose_reply_to(b"painted")
    assert await painter.refused("paint", id="first", tile=2, **stroke) == "unavailable"
    assert await painter.refused("paint", id="second", tile=3, **stroke) == "unavailable"

    assert (await painter.ok("paint", id="first", tile=2, **stroke))["seq"] == 2
    assert (await painter.ok("paint", id="second", tile=3, **stroke))["seq"] == 3


@pytest.mark.parametrize("connection_breaks", [True, False])
async def test_a_game_ends_for_those_whose_node_missed_the_last_move(
    server, flaky_server, link, connect, connection_breaks
):
    black, white, watcher = (
        await connect(server),
        await connect(server),
        await connect(flaky_server),
    )
    room = await seat(black, white)
    await watcher.join(room, "spectator")
    await play(room, (black, white), BLACK_WINS[:-1])
    await watcher.expect("event", at=BLACK_WINS[-2])

    link.mute_subscribers = True
    await black.ok("move", room=room, at=BLACK_WINS[-1])
    if connection_breaks:
        link.drop_subscribers()
    assert (await watcher.expect("event", name="ended"))["winner"] == "black"


async def test_a_refusal_is_never_based_on_a_stale_copy(server, flaky_server, link, connect):
    black, white = await connect(server), await connect(flaky_server)
    room = await seat(black, white)
    link.mute_subscribers = True
    await play(room, (black, white), BLACK_WINS[:6])
    assert (await white.join(room))["state"]["moves"] == BLACK_WINS[:6]


async def test_a_node_far_from_redis_gets_its_turn_in_a_busy_room(
    start_server, flaky_server, link, connect
):
    near = await connect(await asyncio.to_thread(start_server, "--no-rate-limits"))
    far, room = await connect(flaky_server), await near.create("maze")
    await near.join(room)
    await far.join(room)
    link.delay = 0.2

    answer = asyncio.create_task(far.ok("paint", room=room, cells=[[1, 1]], tile=2))
    while not answer.done():
        await near.ok("paint", room=room, cells=[[2, 2]], tile=3)
        await asyncio.sleep(0.01)
    assert (await answer)["seq"] > 2


async def test_a_full_redis_refuses_whole_and_rooms_can_still_be_watched(server, redis, connect):
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    await white.expect("presence", count=2)
    keys = set(redis.client.keys())

    redis.client.config_set("maxmemory", 1)
    assert await black.refused("move", room=room, at=[7, 7]) == "storage_full"
    assert await black.refused("create", kind="maze") == "storage_full"
    assert set(redis.client.keys()) == keys
    assert redis.client.xlen(RoomKeys(room).log) == 3
    assert (await (await connect(server, token=white.token)).join(room))["state"]["moves"] == []

    redis.client.config_set("maxmemory", 0)
    await black.ok("move", room=room, at=[7, 7])


async def test_what_waits_behind_an_unavailable_request_is_not_refused_for_good(
    server, redis, connect
):
    known = await connect(server)
    room = await known.create("maze")
    returning = await connect(server, hello=False)
    redis.kill()

    await returning.send("hello", token=known.token)
    assert await returning.refused("join", room=room, role="player") == "unavailable"
    assert await known.refused("join", room=room, role="player") == "unavailable"
    stroke = await known.ask("paint", room=room, cells=[[1, 1]], tile=0)
    assert stroke["code"] == "unavailable"
