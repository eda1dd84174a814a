import asyncio
import selectors
import socket
from dataclasses import fields
from pathlib import Path

import msgpack
import pytest
from websockets.exceptions import InvalidStatus

from gridhall.net.limits import Limits
from gridhall.runtime.policy import Policy
from tests.support.client import open_socket
from tests.support.raw_socket import RawSocket
from tests.support.waiting import BRIEF, PATIENCE, eventually


async def codes_of(client, count, type, **fields):
    ids = [await client.send(type, **fields) for _ in range(count)]
    return [(await client.expect(id=id)).get("code", "ok") for id in ids]


def test_every_setting_is_documented_with_its_default():
    docs = "".join(path.read_text() for path in (Path(__file__).parents[2] / "docs").glob("*.md"))
    for field in (*fields(Limits), *fields(Policy)):
        flag = field.name.replace("_", "-")
        row = f"`--no-{flag}`" if field.type is bool else f"| `--{flag}` | {field.default:,g} |"
        assert row in docs


async def test_an_oversized_message_is_refused_in_words_before_the_close(start_server, connect):
    server = start_server("--max-message-kib", 4)
    client, bystander = await connect(server), await connect(server)
    await client.ok("ping", padding=bytes(4000))
    await client.send("ping", padding=bytes(1 << 20))
    refusal = await client.expect("error", code="too_large")
    assert "4 KiB" in refusal["message"]
    await client.socket.wait_closed()
    assert client.socket.close_code == 1009
    await bystander.ok("ping")


async def test_nesting_is_limited_exactly(connect):
    def levels(count):
        return [levels(count - 1)] if count else 0

    client = await connect()
    await client.ok("ping", wide=[[n] for n in range(1000)], deep=levels(15))
    assert "16 levels" in (await client.ask("ping", deep=levels(16)))["message"]


async def test_the_values_of_a_message_are_limited_exactly(connect):
    client, around_the_list = await connect(), 7
    await client.ok("ping", wide=[0] * (65_536 - around_the_list))
    assert await client.refused("ping", wide=[0] * (65_537 - around_the_list)) == "too_large"


async def test_too_many_requests_or_bytes_are_refused_for_a_while(start_server, connect):
    server = start_server("--requests-per-second", 4, "--kib-per-second", 10)
    hasty, heavy = await connect(server), await connect(server)
    codes = await codes_of(hasty, 200, "ping")
    assert codes[:19] == ["ok"] * 19
    assert codes.count("rate_limited") > 100
    assert await codes_of(heavy, 2, "ping", padding=bytes(100_000)) == ["ok", "rate_limited"]

    last_refusal = [each for each in hasty.received if each["type"] == "error"][-1]
    await asyncio.sleep(last_refusal["retry_after"] / 1000 + 1 / 4)  # The time of one request.
    await hasty.ok("ping")


async def test_an_address_can_mint_create_and_join_only_so_much(start_server, connect):
    server = start_server("--guests-per-minute", 1, "--rooms-per-minute", 1, "--rooms-joined", 2)
    guests = [await connect(server) for _ in range(5)]
    sixth = await connect(server, hello=False)
    assert await sixth.refused("hello") == "rate_limited"
    await sixth.hello(token=guests[0].token)

    rooms = [(await each.ok("create", id="mine", kind="maze"))["room"] for each in guests]
    assert await sixth.refused("create", kind="maze") == "rate_limited"
    assert (await sixth.ok("create", id="mine", kind="maze"))["room"] == rooms[0]

    for room in (*rooms[:2], rooms[0]):
        await sixth.join(room)
    assert await sixth.refused("join", room=rooms[2], role="player") == "rate_limited"
    await sixth.ok("leave", room=rooms[0])
    await sixth.join(rooms[2])


async def test_guessing_codes_soon_tells_nothing(start_server, connect):
    server = start_server("--misses-per-minute", 1)
    guesser = await connect(server)
    joined, other = await guesser.create("maze"), await guesser.create("maze")
    await guesser.join(joined)
    for guess in range(5):
        assert await guesser.refused("join", room=f"{guess:010}", role="player") == "no_such_room"

    again = await connect(server)
    for room in ("0000000009", other):
        assert await again.refused("join", room=room, role="player") == "rate_limited"
    await guesser.ok("paint", room=joined, cells=[[1, 1]], tile=1)


async def test_connections_are_limited_by_address_and_in_all(start_server, connect):
    server = start_server(
        *("--connections-per-address", 2, "--max-connections", 4, "--trusted-proxy", "127.0.0.0/8")
    )

    def by(forwarded):
        return {"additional_headers": {"X-Forwarded-For": forwarded}}

    first = await connect(server, socket_options=by("2001:db8::1"))
    await connect(server, socket_options=by("2001:db8::2, 127.0.0.9"))
    with pytest.raises(InvalidStatus, match="429"):
        await open_socket(server.url, **by("192.0.2.1, 2001:db8::3"))
    for _ in range(2):
        await connect(server, socket_options=by("192.0.2.1"))
    with pytest.raises(InvalidStatus, match="503"):
        await open_socket(server.url, **by("192.0.2.2"))

    await eventually(lambda: server.metric("gridhall_connections") == 4)  # A 3 could be stale.
    await first.close()
    await eventually(lambda: server.metric("gridhall_connections") == 3)
    await connect(server, socket_options=by("2001:db8::3"))


async def test_a_forwarded_address_counts_only_from_a_trusted_proxy(start_server, connect):
    server = start_server("--connections-per-address", 1)
    await connect(server)
    with pytest.raises(InvalidStatus, match="429"):
        await open_socket(server.url, additional_headers={"X-Forwarded-For": "192.0.2.1"})


async def test_no_rate_limits_lifts_rates_and_keeps_sizes(start_server, connect):
    server = start_server("--no-rate-limits", "--requests-per-second", 1, "--max-message-kib", 4)
    client = await connect(server)
    assert await codes_of(client, 100, "ping") == ["ok"] * 100
    await client.socket.send(msgpack.packb({"padding": bytes(5000)}))
    await client.expect("error", code="too_large")


async def test_a_class_of_forty_behind_one_address_meets_no_limit(server, connect):
    pupils = await asyncio.gather(*(connect(server) for _ in range(40)))
    room = await pupils[0].create("maze", width=64, height=64)

    async def draw(row, pupil):
        await pupil.join(await pupil.create("maze"))
        await pupil.join(room)
        ids = []
        for x in range(60):
            ids.append(await pupil.send("paint", room=room, cells=[[x, row]], tile=0))
            await asyncio.sleep(1 / 30)  # The pace of the class, and not a wait.
        await pupil.expect(id=ids[-1])

    await asyncio.gather(*(draw(row, pupil) for row, pupil in enumerate(pupils)))
    assert not [m for pupil in pupils for m in pupil.received if m["type"] == "error"]


def test_a_connection_that_never_finishes_its_handshake_or_hello_is_closed(start_server):
    server = start_server("--hello-seconds", BRIEF)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as mute:
        mute.sendall(b"GET /ws HTTP/1.1\r\n")
        with RawSocket(server) as nameless:
            assert nameless.read_to_the_end() == 1008
        assert mute.recv(1) == b""


async def test_the_oldest_unfinished_message_makes_way(start_server, connect):
    server = start_server("--unfinished-kib", 300, "--hello-seconds", PATIENCE)
    client = await connect(server)
    with RawSocket(server) as hoarder, selectors.DefaultSelector() as readable:
        readable.register(hoarder.socket, selectors.EVENT_READ)
        hoarder.socket.sendall(hoarder.frame("ping", padding=bytes(500_000))[:280_000])

        async def evicted():
            await client.ok("ping", padding=bytes(290_000))
            return readable.select(timeout=0)

        await eventually(evicted)
        assert hoarder.read_to_the_end() == 1013


async def test_a_room_that_is_joined_again_counts_once(start_server, connect):
    client = await connect(start_server("--rooms-joined", 2))
    first, second, third = [await client.create("maze") for _ in range(3)]
    for room in first, first, second:
        await client.join(room)
    assert await client.refused("join", room=third, role="player") == "rate_limited"


async def test_pipelined_joins_are_limited_too(start_server, connect):
    client = await connect(start_server("--rooms-joined", 3))
    rooms = [await client.create("gomoku") for _ in range(10)]
    ids = [await client.send("join", room=room, role="player") for room in rooms]
    assert [(await client.expect(id=id))["type"] for id in ids].count("ok") == 3


async def test_many_requests_to_one_missing_room_are_one_guess(start_server, connect):
    client = await connect(start_server("--misses-per-minute", 1))
    assert set(await codes_of(client, 50, "resign", room="0000000000")) == {"no_such_room"}
    await client.join(await client.create("maze"))


async def test_slow_queries_queue_by_connection_and_end_with_it(start_server, connect):
    server = start_server("--solver-processes", 1)
    greedy, other = await connect(server), await connect(server)
    room = await greedy.create("maze", width=2048, height=2048)
    await greedy.join(room, "spectator")
    ids = [await greedy.send("compare", room=room) for _ in range(17)]
    assert (await greedy.expect(id=ids[-1]))["code"] == "rate_limited"

    await greedy.close()
    small = await other.create("maze", width=40, height=40)
    await other.join(small)
    await other.ok("solve", room=small, algorithm="bfs", speed=0)
    assert (await other.expect("solved"))["length"] == 78
