"""Whatever is sent, each request gets one answer, and the rooms stay whole.

The `common_server` fixture fails a test that leaves a traceback in the log.
"""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress
from itertools import pairwise
from uuid import uuid4

import msgpack
import msgspec.inspect as shapes
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridhall.app import APP
from gridhall.features.chat import Chat
from gridhall.rooms.catalogue import RoomType
from gridhall.rooms.extension import ExtensionFactory
from gridhall.runtime.pool import Pools
from gridhall.wire.decoding import type_name
from tests.faults.survivor import View
from tests.support.client import Client, open_socket
from tests.support.raw_socket import RawSocket
from tests.support.waiting import PATIENCE

CHAT = ExtensionFactory(Chat, chats=None, policy=None)
ROOM_TYPES = [RoomType(game.kind, [CHAT, *game.extensions(Pools(1, 1))]) for game in APP.games]

numbers = st.integers(-1, 9) | st.sampled_from([-(2**63), 2**31, 2**63 - 1, 2**64 - 1])
anything = st.recursive(
    st.none() | st.booleans() | numbers | st.floats() | st.text(max_size=5) | st.binary(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)
WORDS = ["bfs", "dfs", "astar", "standard", "renju", "swap2", "S.G", "#.#", "black", "draw"]


def values_of(shape):
    """Values that fit a field's declared type, so that new requests are covered by themselves."""
    match shape:
        case shapes.StructType(fields=fields):
            every = {field.encode_name: values_of(field.type) for field in fields}
            required = {f.encode_name: every.pop(f.encode_name) for f in fields if f.required}
            return st.fixed_dictionaries(required, optional=every)
        case shapes.UnionType(types=options):
            return st.one_of(*map(values_of, options))
        case shapes.TupleType(item_types=items):
            return st.tuples(*map(values_of, items))
        case shapes.CollectionType(item_type=item):
            return st.lists(values_of(item), max_size=4)
        case shapes.LiteralType(values=values):
            return st.sampled_from(values)
    return {
        shapes.IntType: st.integers(0, 8) | numbers,
        shapes.FloatType: st.floats() | st.integers(0, 100),
        shapes.BoolType: st.booleans(),
        shapes.NoneType: st.none(),
        shapes.BytesType: st.binary(max_size=20),
        shapes.StrType: st.sampled_from(WORDS) | st.text(max_size=5),
    }.get(type(shape), anything)


def requests_to(room_type):
    others = [each for factory in room_type.extensions for each in factory.type.requests]
    return st.one_of(
        st.tuples(st.just(type_name(request)), values_of(shapes.type_info(request)))
        for request in (*room_type.kind.commands, *room_type.kind.queries, *others)
    )


@asynccontextmanager
async def guests(server, count):
    clients = [Client(await open_socket(server.url)) for _ in range(count)]
    try:
        for client in clients:
            await client.hello()
        yield clients
    finally:
        for client in clients:
            await client.close()


@given(st.binary(max_size=200), st.sampled_from([b"", b"GET /", b"GET /ws HTTP/1.1\r\n"]))
@settings(max_examples=60)
def test_arbitrary_bytes_in_place_of_http(common_server, data, start):
    with socket.create_connection(("127.0.0.1", common_server.port), PATIENCE) as connection:
        connection.sendall(start + data + b"\r\n\r\n")
        connection.shutdown(socket.SHUT_WR)
        with suppress(ConnectionError):
            assert connection.recv(9) in (b"", b"HTTP/1.1 ")


@given(st.binary(max_size=200))
@settings(max_examples=60)
def test_arbitrary_bytes_in_place_of_frames(common_server, data):
    with RawSocket(common_server) as client:
        client.socket.sendall(data)
        client.socket.shutdown(socket.SHUT_WR)
        assert client.read_to_the_end() != 1011


@given(
    st.lists(
        st.binary(max_size=40)
        | anything.map(msgpack.packb)
        | st.fixed_dictionaries(
            {"type": st.sampled_from(["hello", "create", "join", "list", "names", "rename"])},
            optional=dict.fromkeys(["id", "kind", "room", "settings", "name", "users"], anything),
        ).map(msgpack.packb),
        max_size=20,
    )
)
@settings(max_examples=60)
def test_every_arbitrary_message_gets_one_answer(common_server, frames):
    async def send():
        async with guests(common_server, 1) as [client]:
            for frame in frames:
                await client.socket.send(frame)
            answers = [await client.expect() for _ in frames]
            await client.ok("ping")
            assert len(client.received) == len(frames) + 2
            assert "internal" not in [answer.get("code") for answer in answers]

    asyncio.run(send())


@pytest.mark.parametrize("room_type", ROOM_TYPES, ids=lambda room_type: room_type.kind.name)
@given(data=st.data())
@settings(max_examples=40)
def test_arbitrary_commands_leave_a_room_whole(common_server, room_type, data):
    kind = room_type.kind.name
    room_settings = data.draw(st.just({}) | values_of(shapes.type_info(room_type.kind.settings)))
    script = data.draw(
        st.lists(st.tuples(st.integers(0, 2), requests_to(room_type)), min_size=10, max_size=25)
    )

    async def play():
        async with guests(common_server, 3) as clients:
            made = await clients[0].ask("create", kind=kind, settings=room_settings)
            room = made.get("room") or await clients[0].create(kind)
            for client in clients:
                await client.join(room)
            answers = [
                await clients[who].ask(name, room=room, **(body | {"id": uuid4().hex}))
                for who, (name, body) in script
            ]
            assert "internal" not in [answer.get("code") for answer in (made, *answers)]

            snapshots = [await client.join(room, "spectator") for client in clients]
            for client, snapshot in zip(clients, snapshots, strict=True):
                seqs = [event["seq"] for event in client.events(room)]
                assert all(later == earlier + 1 for earlier, later in pairwise(seqs))
                assert_legal(snapshot["state"], View(snapshot))

    asyncio.run(play())


def assert_legal(state, view):
    if view.rounds is not None:
        ranked = [line["user"] for line in state["standings"]]
        assert len(set(ranked)) == len(ranked)
        assert set(ranked) <= set(state["entrants"])
        for games in view.rounds:
            paired = [user for game in games for user in (game["first"], game["second"]) if user]
            assert len(set(paired)) == len(paired)
        return
    width, height = state["width"], state["height"]
    if view.moves is None:
        assert len(view.tiles) == width * height
        assert max(view.tiles) <= 9
        assert all(view.tiles[y * width + x] for x, y in (state["start"], *state["goals"]))
    else:
        stones = [tuple(point) for point in view.moves if point]
        assert len(set(stones)) == len(stones)
        assert all(0 <= x < width and 0 <= y < height for x, y in stones)
