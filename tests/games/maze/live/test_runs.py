"""Mazes over real sockets: their requests, and the streaming of runs."""

import struct
import zlib

import pytest

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.solvers.algorithms import solve

ROWS = ["S..#", ".#..", "...G"]


def numbers(data, kind="I"):
    return list(struct.unpack(f"<{len(data) // 4}{kind}", data))


def streamed(client, run, field="visited", kind="I"):
    """A field of all steps since the client's last snapshot, which must leave no gap."""
    last = max(at for at, message in enumerate(client.received) if message["type"] == "snapshot")
    chunks = [m for m in client.received[last:] if m["type"] == "steps" and m["run"] == run]
    values, steps = [], 0
    for chunk in chunks:
        assert chunk["first"] == steps
        steps += len(chunk["visited"]) // 4
        values += numbers(chunk[field], kind)
    return values


async def in_new_maze(client, **settings):
    room = await client.create("maze", **settings)
    await client.join(room)
    return room


async def test_a_run_reaches_players_and_spectators(connect):
    ann, bob = await connect(), await connect()
    room = await in_new_maze(ann, rows=ROWS)
    await bob.join(room, "spectator")
    await ann.ok("paint", room=room, cells=[[2, 1]], tile=4)
    answer = await ann.ok("solve", room=room, algorithm="bfs", speed=200)

    run = answer["run"]
    assert run == answer["seq"]
    for client in (ann, bob):
        solved = await client.expect("solved", run=run)
        assert (solved["length"], numbers(solved["path"])) == (8, [0, 1, 2, 6, 7, 11])
        assert streamed(client, run) == [0, 1, 4, 2, 8, 6, 9, 7, 10, 11]
        assert streamed(client, run, "reached") == streamed(client, run)
        assert streamed(client, run, "distances", "f") == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]


async def test_a_second_solve_is_as_full_as_the_first_and_may_find_no_path(connect):
    ann = await connect()
    room = await in_new_maze(ann, rows=["S.#G"])
    for _ in range(2):
        run = (await ann.ok("solve", room=room, algorithm="dfs", speed=0))["run"]
        solved = await ann.expect("solved", run=run)
        assert (solved["length"], solved["path"], streamed(ann, run)) == (None, b"", [0, 1])


async def test_a_late_joiner_gets_the_steps_so_far_and_no_more(connect):
    ann, bob = await connect(), await connect()
    room = await in_new_maze(ann, rows=ROWS)
    run = (await ann.ok("solve", room=room, algorithm="bfs", speed=0.001))["run"]
    await ann.expect("steps", run=run)

    assert (await bob.join(room, "spectator"))["state"]["run"]["id"] == run
    await bob.expect("steps", run=run)
    assert streamed(bob, run) == streamed(ann, run) == [0]


async def test_joining_again_starts_the_steps_again(connect):
    ann = await connect()
    room = await in_new_maze(ann, rows=ROWS)
    run = (await ann.ok("solve", room=room, algorithm="dfs", speed=0))["run"]
    await ann.expect("solved", run=run)
    before = streamed(ann, run)
    await ann.join(room)
    await ann.expect("solved", run=run)
    assert streamed(ann, run) == before


@pytest.mark.parametrize("side", [30, 300], ids=["playing", "in-the-pool"])
async def test_no_step_follows_the_edit_that_ended_its_run(connect, side):
    ann = await connect()
    room = await in_new_maze(ann, width=side, height=side)
    old = (await ann.ok("solve", room=room, algorithm="bfs", speed=100))["run"]
    if side == 30:
        await ann.expect("steps", run=old)
    await ann.ok("paint", room=room, cells=[[1, 0], [0, 1]], tile=0)
    painted = await ann.expect("event", name="painted")
    assert (await (await connect()).join(room))["state"]["run"] is None

    new = (await ann.ok("solve", room=room, algorithm="bfs", speed=0))["run"]
    assert (await ann.expect("solved", run=new))["length"] is None
    later = ann.received[ann.received.index(painted) :]
    assert {m["run"] for m in later if m["type"] in ("steps", "solved")} == {new}


async def test_a_slow_reader_misses_nothing_and_holds_up_nobody(connect):
    ann, slow = await connect(), await connect()
    room = await in_new_maze(ann, width=512, height=512)
    # With the goal walled in, the run is megabytes: more than a stalled socket may be owed.
    walls = [(510, 511), (511, 510)]
    await ann.ok("paint", room=room, cells=walls, tile=0)
    await slow.join(room, "spectator")
    slow.socket.transport.pause_reading()
    run = (await ann.ok("solve", room=room, algorithm="dfs", diagonal=True, speed=0))["run"]
    await ann.expect("solved", run=run)

    slow.socket.transport.resume_reading()
    await slow.expect("solved", run=run)
    expected = solve(Grid.blank(512, 512).painted(walls, 0), "dfs", diagonal=True)
    assert streamed(slow, run) == list(expected.visited)


async def test_another_node_and_a_restarted_one_stream_the_same_run(connect, start_server):
    first, second = start_server(), start_server()
    ann, bob = await connect(first), await connect(second)
    room = await in_new_maze(ann, width=9, height=4)
    await bob.join(room)
    await bob.ok("paint", room=room, cells=[[3, 0], [3, 1], [3, 2]], tile=0)
    await bob.ok("place", room=room, goals=[[8, 0]])
    run = (await ann.ok("solve", room=room, algorithm="bfs", speed=0))["run"]

    first_answer = await ann.expect("solved", run=run)
    first.stop()
    cat = await connect(first.start())
    state = (await cat.join(room, "spectator"))["state"]
    assert zlib.decompress(state["tiles"]) == b"\1\1\1\0\1\1\1\1\1" * 3 + b"\1" * 9
    assert first_answer["length"] == 14
    for client in (bob, cat):
        assert await client.expect("solved", run=run) == first_answer
        assert streamed(client, run) == streamed(ann, run)


async def test_refused_requests_change_nothing(connect):
    ann, bob = await connect(), await connect()
    room = await in_new_maze(ann, rows=ROWS)
    before = await bob.join(room, "spectator")
    for client, request, fields, code in [
        (bob, "paint", {"cells": [[1, 0]], "tile": 0}, "not_allowed"),
        (bob, "place", {"start": [1, 0]}, "not_allowed"),
        (bob, "solve", {"algorithm": "bfs"}, "not_allowed"),
        (bob, "configure", {"listed": True}, "not_allowed"),
        (ann, "paint", {"cells": [[1, 0], [4, 0]], "tile": 0}, "off_board"),
        (ann, "paint", {"cells": [[1, 0]] * 20_000, "tile": 0}, "too_large"),
        (ann, "paint", {"cells": [[1, 0]], "tile": 10}, "bad_request"),
        (ann, "paint", {"cells": [[True, 0.0]], "tile": 0}, "bad_request"),
        (ann, "place", {"start": [3, 2]}, "occupied"),
        (ann, "solve", {"algorithm": "teleport"}, "bad_request"),
        (ann, "solve", {"algorithm": "bfs", "speed": -1}, "bad_request"),
        (ann, "solve", {"algorithm": "bfs", "speed": float("nan")}, "bad_request"),
    ]:
        assert await client.refused(request, room=room, **fields) == code, (request, code)
    assert await bob.join(room, "spectator") == before


@pytest.mark.parametrize(
    ("settings", "code", "cause"),
    [
        ({"width": 1}, "bad_request", "width"),
        ({"width": 2049}, "too_large", "2048"),
        ({"widht": 9}, "bad_request", "widht"),
        ({"rows": ["S.", "G"]}, "bad_request", "Line 2"),
        ({"rows": ["SG"], "width": 5}, "bad_request", "do not match"),
        ({"algorithm": "teleport"}, "bad_request", "teleport"),
    ],
)
async def test_bad_settings_are_named(connect, settings, code, cause):
    answer = await (await connect()).ask("create", kind="maze", settings=settings)
    assert answer["code"] == code
    assert cause in answer["message"]


async def test_the_playhead_is_shared_and_each_step_is_sent_once(connect):
    ann, bob = await connect(), await connect()
    room = await in_new_maze(ann, rows=ROWS)
    run = (await ann.ok("solve", room=room, algorithm="astar", speed=0.001))["run"]
    await ann.ok("cue", room=room, run=run, step=4, playing=False)
    playhead = (await bob.join(room))["state"]["run"]
    assert (playhead["step"], playhead["playing"]) == (4, False)
    steps = await bob.expect("steps", run=run)
    assert (len(streamed(bob, run)), steps["frontier"]) == (4, "heap")
    assert numbers(steps["estimates"], "f")[0] == 5

    await bob.ok("cue", room=room, run=run, step=2)
    await ann.expect("event", name="cued", step=2, playing=False, user=bob.user)
    await bob.ok("cue", room=room, run=run, step=steps["total"])
    for client in (ann, bob):
        await client.expect("solved", run=run)
        assert len(streamed(client, run)) == steps["total"]


async def test_an_animation_does_not_go_on_after_a_clear(connect):
    ann = await connect()
    room = await in_new_maze(ann, width=30, height=30)
    old = (await ann.ok("solve", room=room, algorithm="bfs", speed=100))["run"]
    await ann.expect("steps", run=old)
    await ann.ok("clear", room=room)
    cleared = await ann.expect("event", name="replaced")
    new = (await ann.ok("solve", room=room, algorithm="bfs", speed=5000))["run"]
    await ann.expect("solved", run=new)
    later = ann.received[ann.received.index(cleared) :]
    assert {m["run"] for m in later if m["type"] == "steps"} == {new}


@pytest.mark.parametrize("side", [9, 100], ids=["inline", "in-the-pool"])
async def test_a_live_maze_ends_with_the_answer_for_its_last_stroke(connect, side):
    ann = await connect()
    room = await in_new_maze(ann, width=side, height=side)
    await ann.ok("live", room=room, on=True)
    for y in range(side):
        last = await ann.ok("paint", room=room, cells=[[4, y]], tile=0)
    assert (await ann.expect("solved", run=last["seq"] + 1))["length"] is None
    undone = await ann.ok("undo", room=room)
    assert (await ann.expect("solved", run=undone["seq"] + 2))["length"] == 2 * (side - 1)
