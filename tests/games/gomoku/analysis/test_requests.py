import asyncio
import os
import signal
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

import pytest

from gridhall.app import APP
from gridhall.runtime.metrics import Metrics
from gridhall.store.analyses import RECORDS_KEPT, Place
from gridhall.store.keys import RoomKeys, bucket_of
from gridhall.store.store import open_store
from tests.support.games import play, seat
from tests.support.tuned import tuned


def points(names):
    return [[ord(name[0]) - ord("a"), 15 - int(name[1:])] for name in names.split()]


# Black has an open three and plays elsewhere. White's own then becomes an open four, and a five.
HANDED_OVER = points("h8 c3 i8 d3 j8 e3 o15 f3 b3 g3")
QUICK = {"games.gomoku.live.analysis.SECONDS": 0.6}


@pytest.fixture
def start_node(start_server):
    return lambda: start_server(program=tuned(QUICK))


@pytest.fixture
async def store(redis):
    async with open_store(redis.patient_url, Metrics()) as store:
        yield store


def workers_of(server):
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has ended meanwhile.
            is_child = b"PPid:\t%d\n" % server.process.pid in (process / "status").read_bytes()
            if is_child and b"spawn_main" in (process / "cmdline").read_bytes():
                yield int(process.name)


async def answers(client, **subject):
    found = [await client.ok("analyse", **subject)]
    while found[-1]["done"] < 1:
        found.append(await client.ok("analyse", **subject, after=found[-1]["done"]))
    return [{name: each[name] for name in ("done", "chances", "wins")} for each in found]


async def test_a_room_has_one_analysis_on_every_node_for_as_long_as_it_lasts(
    start_node, connect, store
):
    nodes = start_node(), start_node()
    ann, bob = await connect(nodes[0]), await connect(nodes[1])
    room = await seat(ann, bob)
    await play(room, [ann, bob], HANDED_OVER)
    await ann.expect("event", name="ended")
    anns, bobs = await asyncio.gather(answers(ann, room=room), answers(bob, room=room))
    whole = anns[-1]
    assert bobs[-1] == whole
    by_share = {each["done"]: each for each in anns}
    assert all(by_share.get(each["done"], each) == each for each in bobs)
    assert len(by_share) == len(anns)
    assert len(anns) + len(bobs) > 2

    wins = {win["ply"]: win for win in whole["wins"]}
    assert wins[6]["missed"] == "certainly"
    assert len(wins[6]["line"]) == 3
    assert wins[7]["new"]
    assert wins[9] == {"ply": 9, "line": points("g3"), "new": False, "missed": None}
    assert len(whole["chances"]) == 10
    assert whole["chances"][6:8] == [1, 0]

    for node in nodes:
        node.kill()
    assert await APP.packer(store).pack_all(0) == 1
    cat = await connect(start_node())
    await cat.join(room, "spectator")
    assert await answers(cat, room=room) == [whole]

    place = Place.of_room(RoomKeys(room))
    await APP.archive(store).delete(room)
    assert await store.analyses.read(place) is None
    assert not await store.analyses.save(place, "late", 1)
    assert await store.analyses.read(place) is None


async def test_another_node_carries_on_with_a_record_that_ends_in_a_foul(start_node, connect):
    game = {"rule": "renju", "moves": points("g8 a1 i8 a3 h7 a5 h9 a7 h8")}
    node = start_node()
    begun = await (await connect(node)).ok("analyse", game=game)
    node.kill()
    first, *_, whole = await answers(await connect(start_node()), game=game)
    assert begun["done"] < 1
    assert first.items() <= begun.items()
    assert len(whole["chances"]) == 9


async def test_a_game_in_play_is_refused_as_a_room_and_as_a_record(connect):
    ann, bob, stranger = await connect(), await connect(), await connect()
    room = await seat(ann, bob)
    await play(room, [ann, bob], HANDED_OVER[:6])
    for subject in {"room": room}, {"game": {"moves": HANDED_OVER[:5]}}:
        refusal = await bob.ask("analyse", **subject)
        assert (refusal["code"], refusal["message"]) == (
            "not_allowed",
            "A game is not analysed while it is in play.",
        )
    await ann.ok("resign", room=room)
    assert await stranger.refused("analyse", room=room) == "not_allowed"


async def test_what_is_no_game_is_refused(connect):
    ann = await connect()
    maze = await ann.create("maze")
    await ann.join(maze)
    for fields in {}, {"room": maze}, {"room": maze, "game": {}}, {"game": {}, "after": 1}:
        assert await ann.refused("analyse", **fields) == "bad_request"
    for game, code in [
        ({"width": 27}, "bad_request"),
        ({"rule": "chess"}, "bad_request"),
        ({"position": {"black": [[15, 0]]}}, "off_board"),
        ({"moves": points("h8 h8")}, "occupied"),
        ({"moves": [None]}, "not_allowed"),
        ({"moves": HANDED_OVER + points("a1")}, "bad_request"),
    ]:
        for request in "analyse", "try_moves":
            assert await ann.refused(request, game=game) == code


async def test_one_user_cannot_fill_the_queue_while_another_node_works(connect, server, redis):
    ann, bob = await connect(server), await connect(server)
    room = await seat(ann, bob)
    await ann.ok("resign", room=room)
    place = Place.of_room(RoomKeys(room))
    redis.client.set(place.claim, "")
    *waiting, extra = ann.send_together(*[{"type": "analyse", "room": room}] * 5)
    assert (await ann.expect(id=extra))["code"] == "rate_limited"
    await ann.ok("try_moves", game={})
    redis.client.delete(place.claim)
    for request in waiting:
        assert (await ann.expect(id=request))["done"] > 0


async def test_a_stalled_analysis_holds_up_no_move_query_or_computer(connect, server):
    ann, game = await connect(server), {"moves": points("h8 h9")}
    begun = await ann.ok("analyse", game=game)
    [worker] = workers_of(server)
    os.kill(worker, signal.SIGSTOP)
    try:
        stalled = await ann.send("analyse", game=game, after=begun["done"])
        await ann.ok("try_moves", game=game)
        room = await ann.create("gomoku", computer=1, colour="black")
        await ann.join(room)
        await ann.ok("move", room=room, at=[0, 0])
        await ann.expect("event", name="moved", colour="white")
    finally:
        os.kill(worker, signal.SIGCONT)
    assert (await ann.expect(id=stalled))["done"] > begun["done"]


async def test_tried_moves_are_judged_by_the_rule(connect):
    ann, fork = await connect(), points("g8 a1 i8 a3 h7 a5 h9 a7")

    async def judged(rule, moves):
        answer = await ann.ok("try_moves", game={"rule": rule, "moves": moves})
        return answer["result"], answer["forbidden"]

    assert await judged("freestyle", fork) == (None, [])
    assert await judged("renju", fork) == (None, points("h8"))
    foul = {"winner": "white", "reason": "foul", "line": []}
    assert await judged("renju", fork + points("h8")) == (foul, [])
    five = {"winner": "white", "reason": "five", "line": points("c3 d3 e3 f3 g3")}
    assert await judged("standard", HANDED_OVER) == (five, [])


async def test_the_oldest_record_makes_way_and_no_analysis_goes_backwards(store):
    digests = (digest for digest in map(str, count()) if bucket_of(digest) == 0)
    places = [Place.of_record(digest) for digest in islice(digests, RECORDS_KEPT + 1)]
    for place in places:
        await store.analyses.save(place, "half", 0.5)
    await store.analyses.save(places[-1], "stalled", 0.25)
    assert [await store.analyses.read(each) for each in places] == [None] + ["half"] * RECORDS_KEPT
