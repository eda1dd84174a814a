"""Whole boards and whole classes, through two nodes at their default limits."""

import asyncio
import random
import zlib

import pytest

from tests.support.waiting import eventually


def tiles_seen(client):
    """The board of a client that knows only snapshots and `painted`."""
    for message in client.received:
        if message["type"] == "snapshot":
            width = message["state"]["width"]
            tiles = bytearray(zlib.decompress(message["state"]["tiles"]))
        elif message["type"] == "event" and message["name"] == "painted":
            for x, y in message["cells"]:
                tiles[y * width + x] = message["tile"]
    return tiles


async def test_forty_draw_at_once_with_no_refusal_and_end_with_one_board(connect, start_server):
    nodes = start_server(), start_server()
    clients = [await connect(nodes[number % 2]) for number in range(40)]
    room = await clients[0].create("maze", width=24, height=16)
    for client in clients:
        await client.join(room)

    async def draw(client, chance):
        for tick in range(60):
            at = [chance.randrange(24), chance.randrange(16)]
            stroke = {"cells": [at], "tile": chance.randrange(10), "stroke": str(tick // 10)}
            await client.send("paint", room=room, **stroke)
            await client.send("point", room=room, at=at)
            await asyncio.sleep(1 / 30)
        await client.ok("undo", room=room)

    await asyncio.gather(*(draw(each, random.Random(seed)) for seed, each in enumerate(clients)))
    newcomer = await connect(nodes[0])
    last = (await newcomer.join(room))["seq"]
    assert last > 40 * 61
    for client in clients:
        await eventually(lambda client=client: client.events(room)[-1]["seq"] == last)
        assert [message for message in client.received if message["type"] == "error"] == []
        assert tiles_seen(client) == tiles_seen(newcomer)


async def test_the_largest_board_is_imported_forked_and_undone(connect, start_server):
    first, second = start_server(), start_server()
    owner, viewer = await connect(first), await connect(second)
    room = await owner.create("maze", rows=["S.G"], title="Big", restricted=True)
    await owner.join(room)
    await viewer.join(room, "spectator")
    tiles = (b"\1" + bytes(random.Random(1).choices([0, 1], k=4094))) * 1025
    tiles = tiles[: 2048 * 2048]
    board = {"width": 2048, "height": 2048, "start": [0, 0], "goals": [[2047, 1]]}
    await owner.ok("replace", room=room, board=board | {"tiles": zlib.compress(tiles, 1)})
    await viewer.expect("snapshot", seq=2)
    assert tiles_seen(viewer) == tiles

    forker = await connect(second)
    fork = await forker.create("maze", **(await viewer.ok("copy", room=room))["settings"])
    state = (await forker.join(fork))["state"]
    assert (state["owner"], state["title"], state["restricted"]) == (forker.user, "Big", False)
    assert tiles_seen(forker) == tiles

    await owner.ok("undo", room=room)
    await viewer.expect("snapshot", seq=4)
    assert tiles_seen(viewer) == b"\1\1\1"
    await owner.ok("redo", room=room)
    await viewer.expect("snapshot", seq=6)
    assert tiles_seen(viewer) == tiles


async def test_a_client_that_knows_only_painted_learns_where_the_ends_are(connect, start_server):
    ann, viewer = await connect(start_server()), await connect(start_server())
    room = await ann.create("maze", rows=["S.#.G"])
    await ann.join(room)
    await viewer.join(room, "spectator")

    async def seen():
        state = (await viewer.expect("snapshot"))["state"]
        return state["start"], state["goals"], tiles_seen(viewer)

    await ann.ok("place", room=room, goals=[[3, 0]])
    assert await seen() == ([0, 0], [[3, 0]], b"\1\1\0\1\1")
    await ann.ok("place", room=room, start=[2, 0])
    assert await seen() == ([2, 0], [[3, 0]], b"\1\1\1\1\1")
    await ann.ok("undo", room=room)
    assert await seen() == ([0, 0], [[3, 0]], b"\1\1\0\1\1")


def snapshots_seen(client):
    return [message["seq"] for message in client.received if message["type"] == "snapshot"]


@pytest.mark.parametrize("side", [8, 300], ids=["small", "bulky"])
async def test_whoever_understands_placed_is_spared_its_snapshot(connect, start_server, side):
    here, there = start_server(), start_server()
    ann, far, old = await connect(here), await connect(there), await connect(there)
    room = await ann.create("maze", width=side, height=side)
    await ann.join(room, understands=["placed", "yet_to_be_invented"])
    await far.join(room, "spectator")
    await far.ok("join", room=room, role="spectator", snapshot=False, understands=["placed"])
    await old.join(room, "spectator")

    await ann.ok("place", room=room, start=[3, 2])
    assert (await old.expect("snapshot", seq=2))["state"]["start"] == [3, 2]
    await ann.ok("resize", room=room, width=side + 1, height=side)
    for client in (ann, far):
        await client.expect("event", name="placed", start=[3, 2])
        await client.expect("snapshot", seq=3)
        assert snapshots_seen(client) == [1, 3]


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("placed", "bad_request"),
        ([1], "bad_request"),
        (["placed"] * 17, "too_large"),
        (["p" * 33], "too_large"),
    ],
)
async def test_what_is_understood_is_a_short_list_of_names(connect, names, code):
    ann = await connect()
    room = await ann.create("maze")
    answer = await ann.ask("join", room=room, role="player", understands=names)
    assert answer["code"] == code
    assert "understands" in answer["message"]


async def test_a_resent_stroke_or_undo_counts_once(connect):
    ann = await connect()
    room = await ann.create("maze", rows=["S..G"])
    await ann.join(room)
    await ann.ok("paint", room=room, cells=[[1, 0]], tile=0)
    for _ in range(2):
        await ann.ok("paint", id="stroke", room=room, cells=[[2, 0]], tile=0)
        await ann.ok("undo", id="undo", room=room)
    await ann.join(room)
    assert tiles_seen(ann) == b"\1\0\1\1"


async def test_a_slow_replace_gets_its_turn_while_another_node_commits(connect, start_server):
    ann, bob = await connect(start_server()), await connect(start_server("--no-rate-limits"))
    room = await ann.create("maze", width=2048, height=2048)
    for client in (ann, bob):
        await client.join(room)
    tiles = b"\1" * 2048 + random.Random(1).randbytes(2047 * 2048).translate(bytes(range(8)) * 32)
    board = {"width": 2048, "height": 2048, "start": [0, 0], "goals": [[9, 0]]}
    board["tiles"] = zlib.compress(tiles, 1)

    async def replace_and_undo():
        await ann.ok("replace", room=room, board=board)
        await ann.ok("undo", room=room)

    replacing = asyncio.create_task(replace_and_undo())
    while not replacing.done():
        await bob.ok("paint", room=room, cells=[[5, 5]], tile=9)
        bob.skip_backlog()
    await replacing
