import asyncio
import csv
import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random

import networkx
import pytest
from msgspec.structs import asdict

from gridhall import sdk
from gridhall.games.maze.generators import generate
from gridhall.games.maze.lesson.checker import MAX_BYTES
from tests.games.maze.lesson.pupils import ROWS, SHORTEST, entry, fetch, post, table
from tests.games.maze.solvers.test_solvers import graph_of
from tests.support.waiting import eventually


def attempt(number, graph, start, goal):
    """Right, roundabout and wrong paths in turn."""
    dice = Random(number)
    cheapest = networkx.dijkstra_path(graph, start, goal, "cost")
    if number % 5 == 0:
        return cheapest
    if number % 5 == 1:
        via = dice.choice(sorted(networkx.descendants(graph, start)))
        return (
            networkx.shortest_path(graph, start, via) + networkx.shortest_path(graph, via, goal)[1:]
        )
    if number % 5 == 2:
        del cheapest[dice.randrange(len(cheapest))]
        return cheapest
    return networkx.shortest_path(graph, start, goal) if number % 5 == 3 else None


async def test_forty_programs_on_two_nodes_get_the_verdicts_of_networkx(start_server, connect):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(40))
    nodes, grid = [start_server(), start_server()], generate("scatter", 41, 31, seed=3)
    ground = [(x, y) for x in range(41) for y in range(31) if grid.tile((x, y))]
    grid = grid.painted(Random(1).sample(ground, 200), 6)
    teacher = await connect(nodes[0])
    room = await teacher.create("maze", board=asdict(grid.pack()))
    graphs, [goal] = [graph_of(grid, False), graph_of(grid, True)], grid.goals

    async def program(number):
        node, diagonal = nodes[number % 2], number >= 20
        pupil, graph = await connect(node), graphs[diagonal]
        _, maze = await fetch(f"{node.url}/r/{room}/maze.json")
        assert maze["tiles"] == [list(row) for row in grid.rows]
        path = attempt(number, graph, tuple(maze["start"]), tuple(maze["goals"][0]))
        fields = {"revision": maze["revision"], "visited": ground[:number], "diagonal": diagonal}
        status, verdict = await post(node, room, pupil, path=path, **fields)

        if not (path and networkx.is_path(graph, path) and (path[0], path[-1]) == grid.ends):
            assert (status, verdict["code"]) == (400, "bad_path")
            return None
        cost = sum(graph[a][b]["cost"] for a, b in pairwise(path))
        optimal = cost < networkx.dijkstra_path_length(graph, grid.start, goal, "cost") + 1e-9
        assert verdict == {"length": pytest.approx(cost), "visited": number, "optimal": optimal}
        return pupil.user, verdict["length"], optimal

    accepted = set(filter(None, await asyncio.gather(*map(program, range(40)))))
    assert 24 <= len(accepted) <= 32
    assert {optimal for *_, optimal in accepted} == {True, False}
    assert set(await table(teacher, room, "user", "length", "optimal")) == accepted


async def test_entries_outlive_a_restart_and_age_with_the_maze(redis, server, connect):
    ada = await connect(server)
    room = await ada.create("maze", rows=ROWS)
    await ada.join(room)
    for visited in ([], SHORTEST[:2]):
        await post(server, room, ada, visited=visited)
    [traces] = redis.client.keys("*:traces")
    await eventually(lambda: redis.client.hlen(traces) == 1)
    server.kill()
    ada = await connect(server.start(), token=ada.token)
    assert await table(ada, room, "name", "visited", "old") == [("mine", 2, False)]
    assert "mine" not in repr(await ada.join(room))
    await ada.ok("race", room=room, lanes=[{"user": ada.user, "name": "mine"}], speed=0)
    assert (await ada.expect("solved"))["length"] == 5

    revision = (await ada.ok("paint", room=room, cells=[[2, 1]], tile=0))["seq"]
    assert (await post(server, room, ada))[1]["code"] == "stale"
    await eventually(lambda: not redis.client.exists(traces))
    shut_in = await post(server, room, ada, name="none", revision=revision, path=None)
    assert shut_in == (200, {"length": None, "visited": 6, "optimal": True})
    assert await table(ada, room, "name", "old") == [("none", False), ("mine", True)]
    assert (
        await ada.refused("race", room=room, lanes=[{"user": ada.user, "name": "mine"}]) == "stale"
    )


async def test_the_owner_decides_who_enters(common_server, connect):
    owner, ada, bo = await connect(), await connect(), await connect()
    room, other = [await owner.create("maze", rows=ROWS) for _ in range(2)]
    for client in (owner, ada, bo):
        await client.join(room, "spectator")
    url, key = (
        f"{common_server.url}/r/{room}/entries",
        (await ada.ok("entry_key", room=room))["key"],
    )
    for wrong in (
        None,
        key.replace(ada.user, bo.user),
        (await ada.ok("entry_key", room=other))["key"],
    ):
        assert (await fetch(url, entry(), wrong))[1]["code"] == "unauthorized"
    assert await (await connect(hello=False)).refused("hello", token=key) == "unauthorized"

    for name in "abc":
        await fetch(url, entry(name=name), key)
    assert await bo.refused("remove_entry", room=room, user=ada.user, name="a") == "not_allowed"
    assert await bo.refused("record_entry", room=room) == "bad_request"
    await owner.ok("remove_entry", room=room, user=ada.user, name="a")
    await ada.ok("remove_entry", room=room, user=ada.user, name="b")
    await owner.ok("close_entries", room=room, closed=True)
    assert (await fetch(url, entry(), key))[0] == 403
    assert await table(bo, room, "name") == [("c",)]

    await owner.ok("close_entries", room=room, closed=False)
    await owner.ok("remove", room=room, user=ada.user, revert=True)
    assert (await fetch(url, entry(), key))[0] == 401
    assert await ada.refused("entry_key", room=room) == "not_allowed"
    assert await table(bo, room, "name") == []


async def test_names_stay_text_in_the_csv(common_server, connect):
    ada = await connect(name="@ada")
    room = await ada.create("maze", rows=ROWS)
    await post(common_server, room, ada, name='=1+1;"x"')
    _, row = csv.reader((await ada.ok("export_entries", room=room))["text"].splitlines())
    assert row[:5] == ["1", "'@ada", '\'=1+1;"x"', "5", "6"]


async def test_bodies_come_as_any_client_sends_them_up_to_the_limit(common_server, connect):
    ada = await connect()
    room = await ada.create("maze", rows=ROWS)
    key = (await ada.ok("entry_key", room=room))["key"]

    def send(body, **headers):
        link = http.client.HTTPConnection("127.0.0.1", common_server.port)
        link.request(
            "POST", f"/r/{room}/entries", body, {"Authorization": f"Bearer {key}", **headers}
        )
        with link.getresponse() as response:
            return response.status, json.load(response).get("code")

    assert send(iter([entry()[:9], entry()[9:]])) == (200, None)
    assert send(entry().ljust(MAX_BYTES), Expect="100-continue") == (200, None)
    assert send(entry().ljust(MAX_BYTES + 1)) == (413, "too_large")
    assert send(iter([b" " * MAX_BYTES, entry()])) == (413, "too_large")
    assert send(None, **{"Content-Length": "-1"}) == (400, "bad_request")
    assert common_server.get(f"/r/{room}/entries").status == 405
    preflight = common_server.get(f"/r/{room}/entries", "OPTIONS")
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]


async def test_posts_and_guessed_codes_are_limited(start_server, connect):
    server = start_server("--posts-per-minute", "2", "--misses-per-minute", "1")
    ada = await connect(server)
    room, game = await ada.create("maze", rows=ROWS), await ada.create("gomoku")
    key = (await ada.ok("entry_key", room=room))["key"]
    both = await asyncio.gather(*(post(server, room, ada) for _ in range(2)))
    assert sorted(status for status, _ in both) == [200, 429]

    codes = [game, *(f"{number:010}" for number in range(7)), room]
    statuses = [(await fetch(f"{server.url}/r/{code}/maze.json"))[0] for code in codes]
    assert (statuses[:2], statuses[-2:]) == ([404, 404], [429, 429])
    assert (await fetch(f"{server.url}/r/{room}/maze.json", key=key))[0] == 200


async def test_the_python_client_enters_in_one_call(common_server):
    async with sdk.connect(common_server.url) as client:
        maze = await client.create("maze", rows=ROWS)
        verdict = await maze.post_entry("mine", iter(SHORTEST), map(tuple, SHORTEST))
        assert verdict == {"length": 5, "visited": 6, "optimal": True}
        with pytest.raises(sdk.Refused, match=r"can be reached.*bad_path"):
            await maze.post_entry("mine", [], None)


def test_only_the_embed_may_be_framed(common_server):
    def is_framable(path):
        return "frame-ancestors" not in common_server.get(path).headers["Content-Security-Policy"]

    room = "/r/0123456789"
    paths = [
        "/",
        room,
        f"{room}/embed?step=3",
        f"{room}/embed/",
        f"{room}?/embed",
        f"{room}/x/embed",
    ]
    assert list(filter(is_framable, paths)) == [f"{room}/embed?step=3"]
