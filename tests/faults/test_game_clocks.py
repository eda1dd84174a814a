"""A game's clock counts the time in which its player could move: no more, and no less."""

import asyncio
import time
from pathlib import Path

from gridhall.store.keys import GLOBAL, RoomKeys, key
from tests.support.games import BLACK_WINS, play, seat
from tests.support.tuned import tuned
from tests.support.waiting import BRIEF, PATIENCE, eventually

STEPPED = Path(__file__).with_name("stepped.py")


async def test_time_in_which_redis_was_full_is_given_back(server, redis, connect):
    black, white = await connect(server), await connect(server)
    room = await seat(black, white, clock={"initial": BRIEF})
    await play(room, (black, white), BLACK_WINS[:2])
    redis.client.config_set("maxmemory", 1)
    await asyncio.sleep(BRIEF + 0.5)
    assert await black.refused("move", room=room, at=[7, 7]) == "storage_full"
    assert (await white.join(room))["state"]["result"] is None

    redis.client.config_set("maxmemory", 0)
    await black.ok("move", room=room, at=[7, 7])
    assert (await white.expect("event", at=[7, 7]))["clocks"]["black"] > 0


async def test_a_step_of_the_clock_is_neither_charged_nor_given(start_server, redis, connect):
    nodes = [start_server(program=(STEPPED, *tuned())) for _ in range(2)]
    players = [await connect(node) for node in nodes]
    room = await seat(*players, clock={"initial": 600})
    await play(room, players, BLACK_WINS[:2])
    left = {"black": 600_000, "white": 600_000}

    # Tests' nodes take no silence under `PATIENCE` for an outage, so a smaller step must be seen.
    began = time.monotonic()
    for number, step in enumerate((PATIENCE - 10, -3600, 7200, -1), start=2):
        redis.client.incrby("step", step)
        for node in nodes:
            assert node.get("/healthz").status == 200
        await asyncio.sleep(0.5)
        colour, asked = ("black", "white")[number % 2], time.monotonic()
        await players[number % 2].ok("move", room=room, at=BLACK_WINS[number])
        clocks = (await players[0].expect("event", at=BLACK_WINS[number]))["clocks"]
        charged = (left[colour] - clocks[colour]) / 1000
        assert 0.4 < charged < time.monotonic() - began + 1, step
        left[colour], began = clocks[colour], asked
    # The step forward has made up for the hour, so dates are right again.
    assert int(redis.client.hget(key(GLOBAL, "hall"), "ahead")) < 60_000


async def test_a_turn_that_a_step_back_has_made_endless_holds_nobody_up(server, redis, connect):
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    turn = {"turn": "dead", "turn_ends": int(time.time() + 3600) * 1000}
    redis.client.hset(RoomKeys(room).head, mapping=turn)
    await black.ok("move", room=room, at=[7, 7])
    await eventually(lambda: not redis.client.hexists(RoomKeys(room).head, "turn"))
