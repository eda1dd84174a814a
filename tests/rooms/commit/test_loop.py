import pytest

from gridhall.rooms.commit.deadlines import ALARM_MS
from gridhall.rooms.node.members import FEW
from tests.support.games import BLACK_WINS, play, seat
from tests.support.tuned import tuned
from tests.support.waiting import eventually

NO_HEAD_CHECKS = {"rooms.node.sweeper.ROUNDS_PER_CHECK": 10**9}
NO_LOOKING_AHEAD = {"rooms.node.sweeper.LOOK_AHEAD_MS": -(10**9)}


@pytest.mark.parametrize(
    ("seconds", "constants"),
    [(1, NO_HEAD_CHECKS | NO_LOOKING_AHEAD), (ALARM_MS / 1000 + 1, NO_HEAD_CHECKS)],
    ids=["near, by its timer alone", "far, with no timer at first"],
)
async def test_a_flag_falls_while_the_players_sit_still(start_server, connect, seconds, constants):
    server = start_server(program=tuned(constants))
    black, white = await connect(server), await connect(server)
    room = await seat(black, white, clock={"initial": seconds})
    await play(room, (black, white), BLACK_WINS[:2])

    ended = await white.expect("event", name="ended", winner="white", reason="timeout")
    assert (await black.join(room))["seq"] == ended["seq"]


async def test_a_snapshot_kept_for_a_crowd_is_never_handed_out_after_a_move(connect):
    black, white = await connect(), await connect()
    room = await seat(black, white)
    for _ in range(FEW):
        await (await connect()).join(room, "spectator")
    await black.ok("move", room=room, at=[7, 7])

    latecomer = await connect()
    snapshot = await latecomer.join(room, "spectator")
    assert snapshot["state"]["moves"] == [[7, 7]]
    await white.ok("move", room=room, at=[8, 8])
    assert (await latecomer.expect("event"))["seq"] == snapshot["seq"] + 1


async def test_a_room_whose_commit_failed_answers_all_in_order_and_can_leave_memory(
    start_server, redis, connect
):
    server = start_server("--idle-seconds", 1)
    painter = await connect(server)
    room = await painter.create("maze")
    await painter.join(room)
    await eventually(lambda: server.metric("gridhall_rooms") == 1)
    redis.kill()

    paint = {"type": "paint", "room": room, "cells": [[3, 3]], "tile": 0}
    # The `join` ends a batch, so the last request waits behind the one that fails.
    ids = painter.send_together(paint, {"type": "join", "room": room, "role": "player"}, paint)
    await painter.expect(id=ids[-1])
    answers = [(each["id"], each["code"]) for each in painter.received if each.get("id") in ids]
    assert answers == [(id, "unavailable") for id in ids]

    await painter.close()
    redis.start()
    await eventually(lambda: server.metric("gridhall_rooms") == 0)
    assert not redis.client.keys("*:presence")
