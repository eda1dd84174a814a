import asyncio
from collections import Counter
from itertools import count

import msgpack
import pytest

from gridhall.runtime.metrics import Metrics
from gridhall.store.keys import GLOBAL, key
from gridhall.store.seeks import Match, Wish
from gridhall.store.store import open_store
from tests.support.topologies import start_cluster
from tests.support.waiting import PATIENCE, eventually

_sizes = count(5)


@pytest.fixture
def wish():
    """Settings that no other test on the common server seeks."""
    return {"kind": "gomoku", "settings": {"width": next(_sizes)}}


async def seek(client, wish, **fields):
    return (await client.ok("seek", **wish, **fields))["id"]


async def game_of(client, seek_id):
    return (await client.expect("seek_ended", seek=seek_id))["room"]


async def players(client, room):
    return set((await client.join(room, "spectator"))["state"]["players"].values())


async def own_rooms(client):
    return [each["room"] for each in (await client.ok("list", shelf="mine"))["rooms"]]


async def assert_next_two_meet(connect, wish, server=None):
    """Nobody else is in the queue: whoever was would get the first of these."""
    one, other = await connect(server), await connect(server)
    seek_id = await seek(one, wish)
    # Another pair's meeting shows that the node has been through its seeks meanwhile.
    pair = [await connect(server), await connect(server)]
    elsewhere = {"kind": "gomoku", "settings": {"height": 26}}
    await seek(pair[0], elsewhere)
    await game_of(pair[1], await seek(pair[1], elsewhere))
    await seek(other, wish)
    assert await players(one, await game_of(one, seek_id)) == {one.user, other.user}


async def test_equal_settings_meet_however_they_are_spelled(connect):
    one, picky, other = await connect(), await connect(), await connect()
    first = await seek(one, {"kind": "gomoku"})
    await seek(picky, {"kind": "gomoku", "settings": {"rule": "standard"}})
    second = await seek(other, {"kind": "gomoku", "settings": {"rule": "freestyle", "width": 15}})

    room = await game_of(one, first)
    assert await game_of(other, second) == room
    assert await players(picky, room) == {one.user, other.user}
    assert await own_rooms(other) == [room]
    assert (await one.ok("join", room=room, role="player"))["role"] == "player"


async def test_a_second_tab_takes_over_the_seek(connect, wish):
    tab = await connect()
    other_tab, stranger = await connect(token=tab.token), await connect()
    replaced, current = await seek(tab, wish), await seek(other_tab, wish)
    assert await game_of(tab, replaced) is None

    await seek(stranger, wish)
    assert await players(tab, await game_of(other_tab, current)) == {tab.user, stranger.user}


async def test_who_has_cancelled_is_not_paired_even_by_a_resend(connect, wish):
    quitter = await connect()
    seek_id = await quitter.send("seek", **wish)
    assert (await quitter.ok("unseek", seek=seek_id))["room"] is None
    assert await game_of(quitter, seek_id) is None
    await seek(await connect(token=quitter.token), wish, id=seek_id)
    await assert_next_two_meet(connect, wish)


async def test_who_has_disconnected_is_paired_only_once_they_are_back(connect, wish):
    leaver = await connect()
    seek_id = await seek(leaver, wish)
    await leaver.close()
    await assert_next_two_meet(connect, wish)

    back = await connect(token=leaver.token)
    await seek(back, wish, id=seek_id)
    await seek(await connect(), wish)
    assert back.user in await players(back, await game_of(back, seek_id))


async def test_a_matched_seek_gives_its_one_game_to_a_resend_and_to_a_late_cancel(connect, wish):
    client = await connect()
    seek_id = await seek(client, wish)
    await seek(await connect(), wish)
    room = await game_of(client, seek_id)

    await seek(await connect(), wish)
    reloaded = await connect(token=client.token)
    assert await game_of(reloaded, await seek(reloaded, wish, id=seek_id)) == room
    assert (await client.ok("unseek", seek=seek_id))["room"] == room
    assert await own_rooms(client) == [room]


async def test_senseless_seeks_are_refused(connect):
    client = await connect()
    assert await client.refused("seek", kind="maze") == "bad_request"
    assert await client.refused("seek", kind="chess") == "bad_request"
    assert await client.refused("seek", kind="gomoku", settings={"width": 2}) == "bad_request"
    assert await client.refused("seek", kind="gomoku", settings={"rule": "x" * 2000}) == "too_large"
    assert (await client.ok("unseek", seek="never sent"))["room"] is None


async def test_a_seek_counts_as_a_new_room_but_may_always_be_resent(start_server, connect, wish):
    client = await connect(start_server("--rooms-per-minute", "1"))
    seeks = [await seek(client, wish) for _ in range(5)]
    assert await client.refused("seek", **wish) == "rate_limited"
    await seek(client, wish, id=seeks[-1])


async def test_a_crowd_on_a_cluster_gets_a_game_each_and_a_dead_node_none(
    start_redis, start_server, connect, wish
):
    url = start_cluster(start_redis)[0].url
    nodes = [start_server(redis_url=url) for _ in range(2)]
    crowd = [await connect(nodes[number % 2]) for number in range(30)]
    seeks = await asyncio.gather(*(seek(client, wish) for client in crowd))
    rooms = await asyncio.gather(*map(game_of, crowd, seeks))
    assert set(Counter(rooms).values()) == {2}
    for client, room in zip(crowd, rooms, strict=True):
        assert client.user in await players(client, room)
        assert await own_rooms(client) == [room]
    await crowd[0].ok("say", room=rooms[0], text="hello")
    await crowd[0].expect("chat")

    await seek(crowd[0], wish)
    nodes[0].kill()
    await assert_next_two_meet(connect, wish, nodes[1])


async def test_the_sweep_finishes_a_dead_nodes_match_and_forgets_old_seeks(
    server, redis, connect, monkeypatch
):
    monkeypatch.setattr("gridhall.store.seeks.FRESH_MS", PATIENCE * 1000)
    one, other = await connect(server), await connect(server)
    terms = msgpack.packb({"kind": "gomoku", "settings": {}})
    async with open_store(redis.patient_url, Metrics()) as store:
        for client in (one, other, one):
            standing = await store.seeks.step("open", client.user, b"id", Wish(terms, 1500))
    assert isinstance(standing, Match)

    [room] = await eventually(lambda: own_rooms(other))
    assert await players(one, room) == {one.user, other.user}
    touched = key(GLOBAL, "seeks:touched")
    redis.client.zadd(touched, dict.fromkeys(redis.client.zrange(touched, 0, -1), 0))
    await eventually(
        lambda: not redis.client.exists(touched, key(GLOBAL, "seeks"), key(GLOBAL, "matches"))
    )
