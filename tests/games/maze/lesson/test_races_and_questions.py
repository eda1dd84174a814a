from array import array

import pytest

from gridhall.games.maze.formats.rows import read_rows
from gridhall.games.maze.lesson.question import right_tiles
from gridhall.games.maze.solvers.algorithms import solve
from tests.games.maze.lesson.pupils import ROWS, post


async def test_each_lane_reaches_a_latecomer_though_its_entry_was_replaced(common_server, connect):
    ada, late = await connect(), await connect()
    room = await ada.create("maze", rows=ROWS)
    await ada.join(room)
    await post(common_server, room, ada, visited=[[1, 1], [0, 0]])
    lanes = [{"algorithm": "dfs"}, {"user": ada.user, "name": "mine"}, {"algorithm": "jps"}]
    assert await ada.refused("race", room=room, lanes=lanes * 2) == "too_large"
    run = (await ada.ok("race", room=room, lanes=lanes, speed=0))["run"]
    await post(common_server, room, ada, visited=[[0, 1]])
    await late.join(room, "spectator")

    dfs, jps = (solve(read_rows(ROWS), name).visited.tobytes() for name in ("dfs", "jps"))
    for client in (ada, late):
        assert (await client.expect("steps", run=run))["visited"] == dfs
        assert (await client.expect("lane_steps", lane=1))["visited"] == array(
            "I", [5, 0]
        ).tobytes()
        assert (await client.expect("lane_steps", lane=2))["visited"] == jps
        assert (await client.expect("lane_solved", lane=1))["length"] == 5
    await ada.ok("stop", room=room, run=run)
    state = (await (await connect()).join(room))["state"]
    assert (state["run"], state["revision"]) == (None, 1)


@pytest.mark.parametrize(
    ("algorithm", "step", "right"),
    [
        ("bfs", 2, [(1, 0), (0, 1), (1, 2)]),
        ("dijkstra", 4, [(1, 2)]),
        ("astar", 1, [(2, 1), (1, 2)]),
        ("greedy", 2, [(3, 1), (2, 2)]),
        ("dfs", 1, [(2, 1)]),
        ("bidirectional", 2, [(2, 1), (1, 0), (0, 1), (1, 2)]),
        ("bfs", 99, []),
    ],
)
def test_tiles_that_tie_are_all_right(algorithm, step, right):
    assert right_tiles(read_rows(["....", ".S..", "...G"]), algorithm, False, step) == right


async def test_guesses_are_counted_across_nodes_and_secret_until_revealed(start_server, connect):
    nodes = start_server(), start_server()
    teacher, ada, bo = [await connect(node) for node in (nodes[0], *nodes)]
    room = await teacher.create("maze", rows=["S..", "..G"])
    for client in (teacher, ada, bo):
        await client.join(room)
    run = (await teacher.ok("solve", room=room, algorithm="astar"))["run"]
    assert await teacher.refused("ask_class", room=room, run=run) == "unexpected"
    await teacher.ok("cue", room=room, run=run, step=1, playing=False)
    question = (await teacher.ok("ask_class", room=room, run=run))["question"]
    await bo.expect("event", name="asked")
    await bo.expect("rights", may=[])
    assert await ada.refused("cue", room=room, run=run, step=2) == "not_allowed"

    for client, at in ((ada, [2, 1]), (ada, [0, 1]), (bo, [2, 0])):
        await client.ok("guess", room=room, question=question, at=at)
    await teacher.expect("answered", count=2, own=None)
    await ada.expect("answered", count=2, own=[0, 1])
    assert "[2, 0]" not in repr(ada.received)
    assert await ada.refused("guess", room=room, question=question, at=[3, 0]) == "off_board"
    assert await ada.refused("reveal", room=room, question=question) == "not_allowed"

    await teacher.ok("reveal", room=room, question=question)
    answers = (await bo.expect("event", name="revealed"))["answers"]
    assert (answers["next"], answers["right"]) == ([1, 0], [[1, 0], [0, 1]])
    assert sorted(answers["guesses"]) == [[[0, 1], 1], [[2, 0], 1]]
    assert await bo.refused("guess", room=room, question=question, at=[1, 0]) == "stale"
    again = (await teacher.ok("ask_class", room=room, run=run))["question"]
    await ada.expect("answered", question=again, count=0, own=None)
