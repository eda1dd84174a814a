"""The requests, events and errors of docs/gomoku.md, over real sockets."""

import asyncio

import pytest

from tests.support.games import BLACK_WINS, play, seat
from tests.support.waiting import eventually


@pytest.fixture
async def ann(connect):
    return await connect()


@pytest.fixture
async def bob(connect):
    return await connect()


@pytest.fixture
async def cat(connect):
    return await connect()


async def test_a_spectator_is_told_the_whole_game(ann, bob, cat):
    room = await ann.create("gomoku")
    await cat.join(room, "spectator")
    await ann.join(room)
    await bob.join(room)
    await play(room, [ann, bob], BLACK_WINS)

    await cat.expect("event", name="seated", user=ann.user, colour="black")
    await cat.expect("event", name="seated", user=bob.user, colour="white")
    await cat.expect("event", name="moved", at=[0, 1], colour="white", turn="black")
    result = {
        "winner": "black",
        "reason": "five",
        "line": BLACK_WINS[::2],
        "score": {"black": 1, "white": 0},
    }
    await cat.expect("event", name="ended", **result)
    assert (await cat.join(room, "spectator"))["state"] == {
        "width": 15,
        "height": 15,
        "rule": "freestyle",
        "fouls": "refuse",
        "opening": "free",
        "clock": None,
        "claim_after": 60,
        "challenge": False,
        "computer": None,
        "opponent": None,
        "rated": False,
        "ratings": None,
        "first": "black",
        "position": {"black": [], "white": []},
        "private": False,
        "owner": ann.user,
        "players": {"black": ann.user, "white": bob.user},
        "moves": BLACK_WINS,
        "turn": None,
        "given": 0,
        "expects": None,
        "forbidden": [],
        "clocks": None,
        "may": {"black": [], "white": []},
        "result": result,
        "score": result["score"],
        "offers": {},
        "agreed": False,
        "may_unseat": False,
        "previous": None,
        "next": None,
    }


async def test_each_wrong_move_gets_its_code_and_changes_nothing(ann, bob, cat):
    room = await ann.create("gomoku")
    await ann.join(room)
    assert await ann.refused("move", room=room, at=[7, 7]) == "not_started"
    assert await ann.refused("resign", room=room) == "not_started"
    await bob.join(room)
    assert (await cat.ok("join", room=room, role="player"))["role"] == "spectator"
    seq = (await ann.ok("move", room=room, at=[7, 7]))["seq"]

    for client, fields, code in [
        (cat, {"at": [0, 0]}, "not_allowed"),
        (ann, {"at": [0, 0]}, "not_your_turn"),
        (bob, {"at": [0, 0], "seq": seq - 1}, "stale"),
        (bob, {"at": [7, 7]}, "occupied"),
        *[(bob, {"at": at}, "off_board") for at in ([15, 0], [0, 15], [-1, 3], [2**63, 0])],
        *[(bob, {"at": at}, "bad_request") for at in ("h8", [1], [1.0, 1], [True, 1], None)],
    ]:
        assert await client.refused("move", room=room, **fields) == code, fields
    assert await cat.refused("resign", room=room) == "not_allowed"

    assert (await bob.ok("resign", room=room))["seq"] == seq + 1
    await cat.expect("event", name="ended", winner="black", reason="resignation", line=[])
    assert await bob.refused("move", room=room, at=[0, 0]) == "game_over"
    assert await ann.refused("resign", room=room) == "game_over"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"color": "black"}, "color"), ({"width": "15"}, "width"), ({"first": "red"}, "first")],
)
async def test_a_bad_setting_is_refused_by_name(ann, settings, cause):
    answer = await ann.ask("create", kind="gomoku", settings=settings)
    assert answer["code"] == "bad_request"
    assert cause in answer["message"]


async def test_an_owner_who_only_watches_frees_a_seat(ann, bob, cat):
    room = await ann.create("gomoku")
    await ann.join(room, "spectator")
    await bob.join(room)
    await cat.join(room)
    assert await cat.refused("unseat", room=room, colour="black") == "not_allowed"
    await ann.ok("unseat", room=room, colour="black")
    await bob.expect("event", name="unseated", colour="black")
    assert await bob.refused("play_both", room=room) == "not_allowed"

    await cat.ok("play_both", room=room)
    await play(room, [cat, cat], BLACK_WINS)
    await ann.expect("event", name="ended", winner="black")


async def test_a_key_moves_a_seat_once(ann, bob, cat, connect):
    room = await seat(ann, bob)
    key = (await ann.ok("key", room=room))["key"]
    assert await bob.refused("join", room=room, role="player", key=key) == "not_allowed"

    phone = await connect()
    state = (await phone.join(room, key=key))["state"]
    assert (state["players"]["black"], state["owner"]) == (phone.user, phone.user)
    assert await cat.refused("join", room=room, role="player", key=key) == "not_allowed"
    assert await ann.refused("move", room=room, at=[7, 7]) == "not_allowed"
    assert await ann.refused("key", room=room) == "not_allowed"
    await play(room, [phone, bob], [[7, 7], [8, 8]])


async def test_a_rematch_is_negotiated_and_everyone_is_told_where(ann, bob, cat):
    room = await seat(ann, bob, width=9)
    await cat.join(room, "spectator")
    await bob.ok("resign", room=room)
    rematch = {"room": room, "what": "rematch"}
    assert await cat.refused("offer", **rematch) == "not_allowed"
    for client, request, event in (ann, "withdraw", "withdrawn"), (bob, "decline", "declined"):
        await ann.ok("offer", **rematch)
        await client.ok(request, **rematch)
        await cat.expect("event", name=event, what="rematch")
        assert await bob.refused("accept", **rematch) == "no_offer"
    await ann.ok("offer", **rematch)
    await bob.ok("accept", **rematch)

    following = (await cat.expect("event", name="continued"))["next"]
    state = (await cat.join(following))["state"]
    assert state["players"] == {"black": bob.user, "white": ann.user}
    assert (state["score"], state["previous"]) == ({"black": 0, "white": 1}, room)
    assert (await cat.join(room))["state"]["next"] == following
    await bob.join(following)
    assert await bob.refused("move", room=following, at=[9, 0]) == "off_board"


async def test_a_plain_move_is_one_small_event(connect):
    ann, bob = await connect(), await connect()
    room = await seat(ann, bob, rule="renju")
    await play(room, (ann, bob), BLACK_WINS[:4])
    event = await ann.expect("event", at=BLACK_WINS[3])
    assert event.keys() == {"type", "room", "seq", "name", "at", "colour", "turn"}


async def test_a_takeback_accepted_and_withdrawn_at_once_has_one_outcome(connect):
    ann, bob = await connect(), await connect()
    room = await seat(ann, bob)
    await play(room, (ann, bob), BLACK_WINS[:3])
    await ann.ok("offer", room=room, what="takeback")
    accepted, withdrawn = await asyncio.gather(
        bob.ask("accept", room=room, what="takeback"),
        ann.ask("withdraw", room=room, what="takeback"),
    )
    assert {accepted.get("code"), withdrawn.get("code")} == {None, "no_offer"}
    await (ann if accepted["type"] == "ok" else bob).ok("move", room=room, at=[7, 7])


async def test_a_challenge_sent_again_after_a_reload_is_listed_once(connect):
    ann = await connect()
    request = {"id": "once", "kind": "gomoku", "settings": {"challenge": True, "colour": "black"}}
    room = (await ann.ok("create", **request))["room"]
    await ann.join(room)
    await ann.close()
    reloaded = await connect(token=ann.token)
    await reloaded.join((await reloaded.ok("create", **request))["room"])

    async def challenges():
        rows = (await reloaded.ok("list", shelf="challenges"))["rooms"]
        return [row["room"] for row in rows if row["card"]["players"]["black"] == ann.user]

    assert await eventually(challenges) == [room]
