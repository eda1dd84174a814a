"""Bad requests get their code and a sentence, change nothing, and disturb nobody."""

import asyncio

import msgpack
import pytest

from tests.support.games import seat


def nested(depth):
    return b"\x91" * depth + b"\x00"


@pytest.mark.parametrize(
    "frame",
    [
        b"",
        b"\xc1",
        "text",
        msgpack.packb([1, 2]),
        msgpack.packb({"type": "ping"}),
        msgpack.packb({"type": "ping", "id": 7}),
        msgpack.packb({"type": "ping", "id": ""}),
        msgpack.packb({"type": "ping", "id": "x" * 65}),
        msgpack.packb({"type": "ping", "id": "a"}) + b"\x00",
        b"\x82\xa4type\xa4ping\xa2id\xa2\xff\xfe",
        pytest.param(nested(100_000), id="deep"),
    ],
)
async def test_a_frame_with_no_usable_id_is_refused_with_none(connect, frame):
    client = await connect()
    await client.socket.send(frame)
    assert (await client.expect("error", id=None))["code"] == "bad_request"
    await client.ok("ping")


@pytest.mark.parametrize(
    ("type", "fields", "code", "cause"),
    [
        ("dance", {}, "bad_request", "dance"),
        (7, {}, "bad_request", "type"),
        ("move", {}, "bad_request", "at"),
        ("move", {"at": [True, 1]}, "bad_request", "at[0]"),
        ("move", {"at": [1.0, 1]}, "bad_request", "at[0]"),
        ("move", {"at": [1, 1, 1]}, "bad_request", "at"),
        ("move", {"at": [1, 1], "room": None}, "bad_request", "room"),
        ("move", {"at": [1, 1], "room": 5}, "bad_request", "room"),
        ("move", {"at": [1, 1], "room": "0000000000"}, "no_such_room", "code"),
        ("join", {"role": "player", "room": "{0}:*"}, "no_such_room", "code"),
        ("join", {"role": "referee"}, "bad_request", "referee"),
        ("join", {"role": "player", "key": "鍵"}, "not_allowed", "link"),
        ("paint", {"cells": [[1, 1]], "tile": 0}, "bad_request", "paint"),
        ("create", {"kind": "chess"}, "bad_request", "gomoku, maze"),
        ("create", {"kind": "gomoku", "settings": 3}, "bad_request", "“settings”"),
        (
            "create",
            {"kind": "gomoku", "settings": {"position": {"black": [[0, 0]] * 677}}},
            "too_large",
            "black",
        ),
        ("list", {"shelf": "{secret}"}, "bad_request", "{secret}"),
        ("rename", {"name": "n" * 33}, "too_large", "32"),
        ("rename", {"name": " \u200b "}, "bad_request", "empty"),
        ("names", {"users": [str(n) for n in range(201)]}, "too_large", "200"),
        ("hello", {}, "bad_request", "already"),
    ],
)
async def test_a_bad_request_names_its_cause(connect, type, fields, code, cause):
    black, white = await connect(), await connect()
    room = await seat(black, white)
    answer = await black.ask(type, **{"room": room} | fields)
    assert answer["code"] == code
    assert cause in answer["message"]
    assert answer["text"].format(**answer["values"]) == answer["message"]
    assert (await black.ok("move", room=room, at=[1, 1]))["seq"] == 4


async def test_nothing_works_before_hello(connect):
    client = await connect(hello=False)
    assert await client.refused("create", kind="gomoku") == "unauthorized"
    assert await client.refused("hello", token="made up") == "unauthorized"
    assert await client.refused("ping") == "unauthorized"
    await client.hello()
    await client.ok("ping")


async def test_unknown_fields_and_nil_options_are_ignored(connect):
    client = await connect(name=None, token=None, from_the_future={"a": [1]})
    room = (await client.ok("create", kind="gomoku", settings=None))["room"]
    await client.join(room, key=None)
    maze = await client.create("maze", width=None, title=None)
    await client.join(maze)
    await client.ok("solve", room=maze, algorithm="bfs", speed=None, diagonal=None)


async def test_a_message_may_come_in_fragments(connect):
    client = await connect()
    frame = msgpack.packb({"type": "ping", "id": "pieces"})
    await client.socket.send([frame[:3], frame[3:9], frame[9:]])
    await client.expect("ok", id="pieces")


async def test_nothing_overtakes_a_request_that_came_too_fast(start_server, connect):
    client = await connect(start_server("--kib-per-second", "1"))
    # The second is small enough for what the first has left of the allowance.
    large, small = client.send_together(
        {"type": "ping", "padding": bytes(11_000)}, {"type": "ping"}
    )
    for request in (large, small):
        refusal = await client.expect("error", id=request, code="rate_limited")
    await asyncio.sleep(refusal["retry_after"] / 1000)
    await client.ok("ping")


async def test_a_member_may_change_role_without_another_snapshot(connect):
    client = await connect(name="Ann")
    room = await client.create("gomoku")
    await client.join(room, "spectator", snapshot=False)
    for role in ("player", "spectator"):
        client.skip_backlog()
        assert (await client.ok("join", room=room, role=role, snapshot=False))["role"] == role
        await client.expect("presence", people=[{"user": client.user, "name": "Ann", "role": role}])
    assert [each["type"] for each in client.received].count("snapshot") == 1
    assert [event["name"] for event in client.events(room)] == ["seated"]
