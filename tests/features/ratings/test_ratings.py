import asyncio
from itertools import pairwise

import msgpack
import pytest

from gridhall.features.ratings.counting import Counting
from gridhall.features.ratings.profiles import sample
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import RateGame
from gridhall.runtime.metrics import Metrics
from gridhall.store.seeks import Wish
from gridhall.store.store import open_store
from tests.support.games import seat
from tests.support.people import PASSWORD, ratings_of, register, win
from tests.support.topologies import start_cluster
from tests.support.tuned import tuned
from tests.support.waiting import PATIENCE, eventually


@pytest.fixture
async def pair(connect):
    return await register(await connect()), await register(await connect())


async def test_a_result_changes_both_ratings_under_its_rule(pair):
    ada, bo = pair
    rated = await win(ada, bo, rule="caro")
    assert rated["ratings"] == {
        "black": {"rating": 1741, "change": 241, "provisional": True},
        "white": {"rating": 1259, "change": -241, "provisional": True},
    }
    profile = await bo.ok("profile", name=ada.name.upper())
    [(rule, rating)] = profile["ratings"].items()
    assert (rule, rating["rating"], rating["games"]) == ("caro", 1741.48, 1)
    assert rating["deviation"] == pytest.approx(396.69, abs=0.02)
    assert profile["versus"] == {"wins": 0, "draws": 0, "losses": 1}
    assert [point[1] for point in profile["graphs"]["caro"]] == [1741]


async def test_a_guest_has_no_part_in_a_rated_game(pair, connect):
    guest, wish = await connect(), {"kind": "gomoku", "settings": {"rated": True}}
    assert await guest.refused("create", **wish) == "not_allowed"
    assert await guest.refused("seek", **wish) == "not_allowed"
    room = await pair[0].create("gomoku", rated=True)
    assert (await guest.ok("join", room=room, role="player"))["role"] == "spectator"


async def test_a_profile_gives_away_no_private_room(pair, connect):
    ada, bo = pair
    public, private = await win(ada, bo), await win(bo, ada, private=True)

    async def seen_by(client):
        games = (await client.ok("rated_games", user=ada.user))["games"]
        return [(game["room"], game["score"]) for game in games]

    assert await seen_by(bo) == [(private["room"], 0), (public["room"], 1)]
    assert await seen_by(await connect()) == [(None, 0), (public["room"], 1)]


def test_a_graph_has_the_first_and_the_last_game_and_a_bounded_number():
    assert (sample(1), sample(3)) == ([1], [1, 2, 3])
    many = sample(12_345)
    assert (many[0], many[-1], len(set(many))) == (1, 12_345, 100)


async def test_games_that_end_together_on_a_cluster_each_count_once(
    start_redis, start_server, connect
):
    url = start_cluster(start_redis)[0].url
    here, there = start_server(redis_url=url), start_server(redis_url=url)
    ada = await register(await connect(here), "Ada")
    await connect(there, code=(await ada.ok("link_device"))["code"])
    await connect(there, name="Ada", password=PASSWORD)
    rivals = [await register(await connect((here, there)[n % 2])) for n in range(4)]
    rooms = {rival: await seat(ada, rival, rated=True) for rival in rivals}
    await asyncio.gather(*(rival.ok("resign", room=room) for rival, room in rooms.items()))

    told = [(await ada.expect("event", name="rated"))["ratings"]["black"] for _ in rooms]
    told.sort(key=lambda each: each["rating"])
    assert all(b["rating"] - b["change"] == a["rating"] for a, b in pairwise(told))
    counts = [(await ratings_of(each))["freestyle"]["games"] for each in (ada, *rivals)]
    assert counts == [4, 1, 1, 1, 1]
    leaders = (await ada.ok("leaderboard", rule="freestyle"))["players"]
    assert (leaders[0]["user"], round(leaders[0]["rating"])) == (ada.user, told[-1]["rating"])
    assert [each["rank"] for each in leaders] == [1, 2, 3, 4, 5]
    await ada.ok("delete_account", password=PASSWORD)


async def test_a_game_that_a_dead_node_has_counted_is_not_counted_again(server, redis, connect):
    ada, bo = await register(await connect(server)), await register(await connect(server))
    room = await seat(ada, bo, rated=True)
    async with open_store(redis.patient_url, Metrics()) as store:
        job = RateGame(room, "freestyle", (ada.user, bo.user), 1, private=False)
        await Counting(store.ratings, Heartbeat(store.heartbeats)).count(job)
    await bo.ok("resign", room=room)
    assert (await ada.expect("event", name="rated"))["ratings"]["black"]["change"] == 241
    assert [(await ratings_of(each))["freestyle"]["games"] for each in (ada, bo)] == [1, 1]


async def test_pairing_prefers_the_nearest_and_widens_as_it_waits(redis, monkeypatch):
    monkeypatch.setattr("gridhall.store.seeks.FRESH_MS", PATIENCE * 1000)
    ratings = {"mid": 1500, "far": 2400, "near": 1590, "nearest": 1480}
    async with open_store(redis.patient_url, Metrics()) as store:

        async def step(user, growth=0):
            monkeypatch.setattr("gridhall.store.seeks.GAP_PER_SECOND", growth)
            wish = Wish(msgpack.packb({}), ratings[user])
            return await store.seeks.step("open", user, b"id", wish)

        assert [await step(user) for user in ratings] == ["waiting"] * 4
        assert set((await step("mid")).users) == {"mid", "nearest"}
        assert [await step(user) for user in ("far", "near", "far")] == ["waiting"] * 3

        async def widened():
            return await step("near", growth=5000) != "waiting" or await step("far") != "waiting"

        await eventually(widened)
        assert set((await step("far")).users) == {"far", "near"}


async def test_a_rated_seek_carries_the_seekers_rating(start_server, connect):
    server = start_server(program=tuned({"store.seeks.GAP_PER_SECOND": 0}))
    strong, weak, also_strong, other = [await register(await connect(server)) for _ in range(4)]
    await win(strong, weak)
    await win(also_strong, other)
    for each in strong, weak, also_strong:
        await each.ok("seek", kind="gomoku", settings={"rated": True})
    state = (await strong.join((await strong.expect("seek_ended"))["room"]))["state"]
    assert (state["rated"], set(state["players"].values())) == (
        True,
        {strong.user, also_strong.user},
    )
