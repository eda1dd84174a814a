import asyncio
import re
import sys
from pathlib import Path

import pytest

from gridhall import sdk
from gridhall.sdk import room as room_module
from tests.support.processes import free_port
from tests.support.waiting import eventually

MANUAL = (Path(__file__).parents[2] / "docs" / "sdk.md").read_text()


@pytest.fixture
async def ann(common_server):
    async with sdk.connect(common_server.url, name="Ann") as client:
        yield client


@pytest.fixture
async def bob(common_server):
    async with sdk.connect(common_server.url, name="Bob") as client:
        yield client


async def next_named(room, name):
    async for event in room:
        if event.name == name:
            return event
    raise AssertionError(f"no {name} came")


async def agrees_with_a_snapshot(room):
    async with sdk.connect(room.url) as client:
        fresh = await client.join(role="spectator")
        await eventually(lambda: room.seq >= fresh.seq)
        assert room.state == fresh.state


async def test_the_manuals_bot_plays_a_whole_game(ann):
    game = await ann.create("gomoku", width=6, height=6)
    [example] = re.findall(r"```python\n(.*?)```", MANUAL, re.S)
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", example, game.url, stdout=asyncio.subprocess.PIPE
    )
    async for _ in game:
        if result := game.state["result"]:
            break
        if game.my_turn:
            points = ([x, y] for x in range(6) for y in range(6))
            await game.move(next(at for at in points if at not in game.state["moves"]))
    assert await bot.communicate() == (f"Winner: {result['winner']}\n".encode(), None)


async def test_the_manual_names_the_whole_surface(ann):
    room = await ann.create("maze")
    members = [name for each in (ann, room) for name in dir(each) if not name.startswith("_")]
    for name in sdk.__all__ + members:
        assert re.search(rf"`(await )?{name}[`(]", MANUAL), name


async def test_a_games_state_follows_its_events(ann, bob):
    settings = {"rule": "renju", "opening": "swap", "clock": {"initial": 600, "increment": 1}}
    first = await ann.create("gomoku", **settings)
    second = await bob.join(first.url)
    await second.request("unseat", colour="white")
    assert second.role == "spectator"
    await agrees_with_a_snapshot(first)
    assert await bob.join(first.code.upper()) is second
    for room, type, fields in [
        *((first, "move", {"at": [x, 7]}) for x in (7, 8, 9)),
        (second, "choose", {"choice": "black"}),
        (first, "move", {"at": [0, 0]}),
        (second, "pass", {}),
        (first, "offer", {"what": "takeback"}),
        (second, "accept", {"what": "takeback"}),
        (first, "offer", {"what": "draw"}),
        (second, "decline", {"what": "draw"}),
        (first, "resign", {}),
        (first, "offer", {"what": "rematch"}),
        (second, "accept", {"what": "rematch"}),
    ]:
        answer = await room.request(type, **fields)
        assert room.seq >= answer["seq"]
        if (type, fields) == ("accept", {"what": "rematch"}):
            await next_named(first, "continued")
        await agrees_with_a_snapshot(first)
    assert (first.colour, second.colour) == ("white", "black")


async def test_a_mazes_state_follows_its_events(ann, bob):
    maze = await ann.create("maze", rows=["S..", "...", "..G"])
    await maze.paint([(1, 0), (1, 1)])
    assert list(maze.state["tiles"]) == [1, 0, 1, 1, 0, 1, 1, 1, 1]
    run = await maze.solve(speed=0)
    assert list((await next_named(maze, "steps"))["visited"]) == [0, 3, 6, 7, 8]
    solved = await next_named(maze, "solved")
    assert (solved["run"], list(solved["path"])) == (run, [0, 3, 6, 7, 8])
    await bob.join(maze.code)
    for type, fields in [
        ("cue", {"run": run, "playing": False, "step": 2}),
        ("place", {"start": [1, 1]}),
        ("undo", {}),
        ("resize", {"width": 4, "height": 2}),
        ("retitle", {"title": "Ours"}),
        ("live", {"on": True, "algorithm": "dfs"}),
        ("configure", {"board_locked": True}),
        ("hand_pen", {"user": bob.user}),
        ("remove", {"user": bob.user}),
        ("readmit", {"user": bob.user}),
    ]:
        await maze.request(type, **fields)
        await agrees_with_a_snapshot(maze)


async def test_moving_an_end_brings_no_snapshot(ann):
    maze = await ann.create("maze", rows=["S..G"])
    await maze.request("place", start=[1, 0])
    await maze.leave()
    assert [event.name async for event in maze].count("snapshot") == 1
    assert maze.state["start"] == [1, 0]


async def test_a_links_key_takes_over_a_seat(ann, bob):
    game = await ann.create("gomoku")
    key = (await game.request("key"))["key"]
    assert (await bob.join(f"{game.url}#key={key}")).colour == "black"
    await eventually(lambda: game.role == "spectator")


async def test_refusals_carry_their_code(ann):
    game = await ann.create("gomoku")
    for request, code in [
        (game.move((0, 0)), "not_started"),
        (ann.join("0123456789"), "no_such_room"),
        (ann.create("gomoku", width=99), "bad_request"),
        (sdk.connect(game.url, token="nobody's").__aenter__(), "unauthorized"),
    ]:
        with pytest.raises(sdk.Refused) as refused:
            await request
        assert refused.value.code == code


async def test_leaving_ends_the_iteration_and_closing_ends_requests(common_server):
    async with sdk.connect(common_server.url.removeprefix("http://")) as client:
        game = await client.create("gomoku")
        await game.leave()
        assert "snapshot" in [event.name async for event in game]
    with pytest.raises(ConnectionError, match="closed"):
        await client.request("ping")


async def test_a_snapshot_stands_in_for_a_backlog_that_nobody_reads(ann, monkeypatch):
    monkeypatch.setattr(room_module, "MAX_UNREAD", 10)
    maze = await ann.create("maze")
    for x in range(1, 15):
        await maze.paint([(x, 0)])
    event = await anext(maze)
    assert event.name == "snapshot"
    assert event["seq"] > 1
    await agrees_with_a_snapshot(maze)


async def test_a_server_that_is_not_there_is_an_error_at_once():
    with pytest.raises(sdk.Unreachable, match="nothing is listening"):
        await sdk.connect(f"http://127.0.0.1:{free_port()}").__aenter__()


@pytest.mark.parametrize(
    "url", ["", "ftp://localhost/", "http://localhost:port", "a b", "http://["]
)
async def test_what_is_no_link_is_a_value_error(url):
    with pytest.raises(ValueError, match="is not a link"):
        await sdk.connect(url).__aenter__()
