import asyncio
import csv
import io
import re
import subprocess
import sys
from collections import Counter
from functools import partial

import pytest

from gridhall import sdk
from gridhall.rooms.log.indexes import KEPT
from gridhall.store.keys import bucket_of, index_key
from tests.faults.audit import StoredLog
from tests.faults.workloads.tournaments import games_made
from tests.support.flaky_link import FlakyLink
from tests.support.games import BLACK_WINS, play
from tests.support.waiting import comes_to_be, eventually


async def organise(connect, names, server=None, **settings):
    """The organiser, the room, and the entrants by user."""
    owner = await connect(server)
    room = await owner.create("tournament", **settings)
    await owner.join(room, "spectator")
    players = [await connect(server, name=name) for name in names]
    for player in players:
        await player.join(room)
        await player.ok("enter", room=room)
    return owner, room, {player.user: player for player in players}


async def start_round(owner, room):
    await owner.ok("next_round", room=room)
    return (await owner.expect("event", name="round_began"))["pairings"]


async def seated(players, game):
    pair = players[game["first"]], players[game["second"]]
    for player in pair:
        await player.join(game["room"])
    return pair


async def test_an_event_is_played_followed_and_downloaded(connect, common_server):
    names = "=1+1", 'b;=2,"'
    owner, room, players = await organise(connect, names, title="Cup [A]", rounds=2, pause=0)
    assert await owner.refused("export_games", room=room) == "not_started"
    async with sdk.connect(common_server.url) as client:
        followed = await client.join(room, role="spectator")
        [first] = await start_round(owner, room)
        await play(first["room"], await seated(players, first), BLACK_WINS)
        [second] = (await owner.expect("event", name="round_began"))["pairings"]
        await play(second["room"], await seated(players, second), BLACK_WINS)
        await owner.expect("event", name="finished")
        await owner.ok("adjudicate", room=room, game=second["room"], score=[0.5, 0.5])
        state = (await owner.join(room, "spectator"))["state"]
        assert [row["points"] for row in state["standings"]] == [1.5, 0.5]
        await eventually(lambda: followed.state == state)

    sheet = (await owner.ok("export_standings", room=room))["text"]
    assert list(csv.reader(io.StringIO(sheet))) == [
        ["rank", "name", "points", "buchholz", "buchholz_cut1", "sonneborn_berger", "wins"],
        ["1", "'=1+1", "1.5", "1", "0.5", "0.75", "1"],
        ["2", 'b;=2,"', "0.5", "3", "1.5", "0.75", "0"],
    ]
    record = await owner.ok("export_games", room=room)
    assert record["filename"].endswith(".sgf")
    assert re.findall(r"EV\[Cup \[A\\]]RO\[(.)]", record["text"]) == ["1", "2"]
    games = (await owner.ok("read_record", data=record["text"].encode()))["games"]
    assert [(game["names"]["black"], game["stated"]) for game in games] == [
        ("=1+1", "black"),
        ('b;=2,"', "draw"),
    ]


async def test_the_organiser_makes_an_event_and_its_later_games_public_or_private(connect, server):
    owner, room, players = await organise(connect, "ab", server, game={"private": True})

    async def listed():
        return [each["room"] for each in (await owner.ok("list", shelf="tournaments"))["rooms"]]

    assert await listed() == []
    player = next(iter(players.values()))
    assert await player.refused("set_private", room=room, private=False) == "not_allowed"
    for private, rooms in (False, [room]), (True, []), (False, [room]):
        await owner.ok("set_private", room=room, private=private)
        await comes_to_be(listed, rooms)
        [game] = await start_round(owner, room)
        assert (await owner.join(game["room"], "spectator"))["state"]["private"] is private
        await owner.ok("adjudicate", room=room, game=game["room"], score=[1, 0])
    await owner.ok("finish", room=room)
    await comes_to_be(listed, [])


async def test_no_client_can_send_what_rooms_tell_each_other(connect):
    owner, room, players = await organise(connect, "ab")
    [game] = await start_round(owner, room)
    player, _ = await seated(players, game)
    points = {game["first"]: 1, game["second"]: 0}
    report = {"game": game["room"], "points": points, "no_show": False}
    assert await player.refused("game_ended", room=room, **report) == "bad_request"
    assert await player.refused("ruling", room=game["room"], points=points) == "bad_request"


async def test_of_those_who_miss_a_game_only_the_absent_stay_out(connect):
    owner, room, players = await organise(connect, "abc", no_show=1, system="round_robin")
    resting, stays, leaves = players
    await players[leaves].ok("leave", room=room)
    await start_round(owner, room)
    assert (await owner.expect("event", name="scored"))["score"] == [0, 0]
    await owner.expect("event", user=stays, where=lambda event: event["seq"] > 4, status="ready")
    entrants = (await owner.join(room, "spectator"))["state"]["entrants"]
    assert entrants == {resting: "ready", stays: "ready", leaves: "away"}


async def test_games_that_end_as_the_organiser_stops_them_all_settle(connect):
    owner, room, players = await organise(connect, "abcdefgh")
    games = await start_round(owner, room)
    losers = [(await seated(players, game))[0] for game in games]
    resigning = (
        it.ask("resign", room=game["room"]) for it, game in zip(losers, games, strict=True)
    )
    await asyncio.gather(*resigning, owner.ok("finish", room=room))
    for loser in losers:
        await loser.expect("event", name="reported")
    assert sorted(it["board"] for it in owner.events(room) if it["name"] == "scored") == [
        0,
        1,
        2,
        3,
    ]


async def test_the_wall_and_the_absent_are_seen_from_another_node(connect, start_server):
    here, there = start_server("--no-rate-limits"), start_server()
    owner, room, players = await organise(connect, map(str, range(60)), here)
    games = await start_round(owner, room)
    viewer = await connect(there)
    await viewer.join(room, "spectator")
    await viewer.ok("wall", room=room)
    boards = (await viewer.expect("wall", whole=True))["boards"]
    assert list(boards) == [game["room"] for game in games]
    await play(games[0]["room"], await seated(players, games[0]), [[7, 7]])
    [(code, changes)] = (await viewer.expect("wall", whole=False))["boards"].items()
    assert (code, set(changes)) == (games[0]["room"], {"rows", "last", "turn"})

    *_, last = players
    await players[last].ok("leave", room=room)
    await viewer.expect("presence", where=lambda presence: list(presence["gone"]) == [last])


@pytest.mark.parametrize("step", ["paired", "no_show_ms", "round_began", "scored", "reported"])
async def test_a_node_that_dies_at_any_step_leaves_each_game_made_and_counted_once(
    connect, start_server, redis, step
):
    async with FlakyLink(redis) as link:
        doomed = await asyncio.to_thread(start_server, redis_url=link.url)
        owner, room, _ = await organise(connect, "abcd", doomed, rounds=1, no_show=1)
        start = partial(owner.send_together, {"type": "next_round", "room": room})
        async with link.holding_back(step.encode(), start):
            doomed.kill()
            heir = await connect(await asyncio.to_thread(start_server))

            async def finished():
                state = (await heir.join(room, "spectator"))["state"]
                return state["status"] == "finished" and state

            [games] = (await eventually(finished))["rounds"]
    assert games_made(redis.client) == {game["room"]: room for game in games}
    names = Counter(event["name"] for event in StoredLog(redis.client, room).events.values())
    assert (names["round_began"], names["scored"]) == (1, 2)


async def test_a_game_is_kept_for_as_long_as_its_tournament(connect, start_server, redis):
    def last_used_long_ago(*codes):
        for code in codes:
            assert redis.client.zadd(index_key(bucket_of(code), KEPT), {code: 1}, ch=True)

    owner, room, _ = await organise(connect, "ab", start_server("--retention-days", "1"))
    [game] = await start_round(owner, room)
    control = await owner.create("tournament", title="Expires")
    for code in control, game["room"]:
        await owner.join(code, "spectator")
    last_used_long_ago(game["room"], control)
    await owner.expect("closed", room=control)
    await owner.join(game["room"], "spectator")
    last_used_long_ago(room, game["room"])
    await owner.expect("closed", room=game["room"])


async def test_a_rated_event_is_for_accounts_which_may_change_device(connect):
    guest, settings = await connect(), {"game": {"rated": True}}
    assert await guest.refused("create", kind="tournament", settings=settings) == "not_allowed"
    players = {each.user: each for each in (await connect(), await connect())}
    for player in players.values():
        await player.ok("register", name=player.user, password="a long enough password")
    room = await player.create("tournament", **settings)
    for each in guest, *players.values():
        await each.join(room)
    assert await guest.refused("enter", room=room, account=True) == "not_allowed"
    for each in players.values():
        await each.ok("enter", room=room)
    [game] = await start_round(player, room)
    phone = await connect(code=(await player.ok("link_device"))["code"])
    await play(game["room"], await seated(players | {phone.user: phone}, game), BLACK_WINS)
    await phone.expect("event", name="rated")
    assert (await guest.expect("event", name="scored"))["score"] == [1, 0]


def test_a_node_does_not_load_the_matching_library():
    program = "import sys, gridhall.app; sys.exit(bool({'numpy', 'rustworkx'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", program], check=True)
