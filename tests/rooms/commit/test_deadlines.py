"""Flags, outages and absences, against real nodes and a real Redis."""

import asyncio

import pytest

from gridhall.rooms.log.indexes import DEADLINES
from gridhall.store.heartbeats import SILENCE_MS
from tests.support.games import BLACK_WINS, play, seat
from tests.support.tuned import REAL_HEARTBEAT, tuned
from tests.support.waiting import BRIEF, eventually

OUTAGE_SECONDS = max(SILENCE_MS / 1000, BRIEF) + 0.5
LAST_MOVE = 5
"""The seq after opening, two seatings and two moves."""


async def start_clocks(black, white, initial):
    room = await seat(black, white, clock={"initial": initial})
    await play(room, (black, white), BLACK_WINS[:2])
    return room


async def test_a_flag_falls_once_with_nobody_connected(start_server, redis, connect):
    flags = "--idle-seconds", "1"
    one, other = start_server(*flags), start_server(*flags)
    black, white = await connect(one), await connect(other)
    room = await start_clocks(black, white, initial=2)
    await black.close()
    await white.close()

    # Joining would make the flag fall, so the wait is on Redis.
    await eventually(lambda: not redis.client.keys(f"*{DEADLINES}*"))
    snapshot = await (await connect(one)).join(room, "spectator")
    assert snapshot["state"]["result"]["reason"] == "timeout"
    assert snapshot["seq"] == LAST_MOVE + 1


async def test_a_flag_falls_once_after_the_node_of_the_last_move_died(start_server, redis, connect):
    doomed, survivor = start_server(), start_server()
    room = await start_clocks(await connect(doomed), await connect(doomed), initial=BRIEF)
    assert redis.client.keys(f"*{DEADLINES}*")
    doomed.kill()

    await eventually(lambda: not redis.client.keys(f"*{DEADLINES}*"))
    snapshot = await (await connect(survivor)).join(room, "spectator")
    result = snapshot["state"]["result"]
    assert (result["winner"], result["reason"]) == ("white", "timeout")
    assert snapshot["seq"] == LAST_MOVE + 1


@pytest.mark.parametrize("victim", ["server", "redis"])
async def test_an_outage_is_charged_to_nobody(start_server, redis, connect, victim):
    server = start_server(program=tuned(REAL_HEARTBEAT))
    black, white = await connect(server), await connect(server)
    room = await start_clocks(black, white, initial=BRIEF)
    since = (await black.expect("event", seq=LAST_MOVE))["clocks"]["since"]
    process = {"server": server, "redis": redis}[victim]
    process.kill()
    await asyncio.sleep(OUTAGE_SECONDS)
    process.start()
    await eventually(lambda: server.get("/healthz").status == 200)

    black = await connect(server, token=black.token)
    found = (await black.join(room))["state"]
    assert found["result"] is None
    assert found["clocks"]["since"] >= since + OUTAGE_SECONDS * 1000
    await black.ok("move", room=room, at=[7, 7])


async def test_a_game_can_be_claimed_from_someone_who_has_left(connect):
    black, white = await connect(), await connect()
    room = await seat(black, white, claim_after=BRIEF)
    await play(room, (black, white), BLACK_WINS[:3])
    await black.expect("presence", count=2)
    black.skip_backlog()
    await white.close()
    left_at = (await black.expect("presence", count=1))["gone"][white.user]
    assert await black.refused("claim", room=room) == "not_allowed"

    async def time_is_up():
        return (await black.ok("ping"))["now"] > left_at + BRIEF * 1000

    await eventually(time_is_up)
    await black.ok("claim", room=room)
    await black.expect("event", name="ended", winner="black", reason="abandonment")
