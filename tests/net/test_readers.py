"""Peers that read slowly, not at all, or are gone."""

import asyncio
import time
from contextlib import ExitStack
from random import Random
from unittest.mock import Mock

import msgpack
import pytest

from gridhall.net.limits import Limits
from gridhall.net.writer import Writer
from gridhall.store.entry import decode_entry
from gridhall.store.keys import RoomKeys
from gridhall.store.subscriptions import ENTRY
from tests.support.raw_socket import RawSocket
from tests.support.waiting import BRIEF, PATIENCE, eventually


async def test_a_spectator_who_stops_reading_is_dropped_and_others_go_on(start_server, connect):
    server = start_server("--no-rate-limits", "--backlog-kib", 128)
    painter = await connect(server)
    room = await painter.create("maze", width=100, height=100)
    await painter.join(room)
    cells = [[x, y] for x in range(100) for y in range(20, 70)]
    with RawSocket(server) as stalled:
        stalled.send("hello")
        stalled.send("join", room=room, role="spectator")
        await painter.expect("presence", count=2)
        painter.skip_backlog()

        async def dropped():
            await painter.ok("paint", room=room, cells=cells, tile=2 + len(painter.received) % 8)
            return server.metric("gridhall_dropped_readers_total")

        assert await eventually(dropped) == 1
        await painter.expect("presence", count=1)
        assert stalled.read_to_the_end() is None


async def test_a_slow_reader_of_a_large_snapshot_is_kept(start_server, connect):
    server = start_server("--backlog-kib", 128, "--keepalive-seconds", 5)
    noise = Random(1).randbytes(2048 * 2048).translate(b"#." * 128).decode()
    rows = [noise[y * 2048 :][:2048] for y in range(2047)] + ["SG" + "." * 2046]
    room = await (await connect(server)).create("maze", rows=rows)

    def read_slowly():
        with RawSocket(server) as slow:
            slow.send("hello")
            slow.send("join", room=room, role="spectator")
            while not (found := [m for m in slow.read() if m["type"] == "snapshot"]):
                time.sleep(0.2)  # A line so slow that it outlasts the keepalive twice over.
            slow.send("ping", id="still there")
            while not [m for m in slow.read() if m.get("id") == "still there"]:
                pass
            return found[0]

    assert len((await asyncio.to_thread(read_slowly))["state"]["tiles"]) > 512 * 1024


async def test_keepalive_drops_the_dead_and_keeps_the_quiet(start_server, connect):
    server = start_server("--keepalive-seconds", BRIEF)
    quiet = await connect(server)
    room = await quiet.create("maze")
    await quiet.join(room)
    with RawSocket(server) as dead:
        dead.send("hello")
        dead.send("join", room=room, role="player")
        await quiet.expect("presence", count=2)
        quiet.skip_backlog()
        await quiet.expect("presence", count=1)
    await quiet.ok("ping")


async def test_a_burst_of_large_strokes_leaves_in_parts_that_fit_a_readers_backlog(
    start_server, redis, connect
):
    # The whole burst fits here, so it does not matter how quickly the painter reads.
    painter = await connect(start_server("--backlog-kib", 16 * 1024))
    room = await painter.create("maze", width=2048, height=128)
    await painter.join(room)
    cells = [[x, y] for x in range(1000, 1128) for y in range(128)]
    request = {"type": "paint", "room": room, "cells": cells}
    frames = [msgpack.packb(request | {"id": str(n), "tile": 2 + n % 8}) for n in range(48)]
    with redis.client.pubsub() as channel:
        channel.ssubscribe(RoomKeys(room).head)
        assert channel.get_message(timeout=PATIENCE)["type"] == "ssubscribe"
        for frame in frames:
            await painter.socket.send(frame)
        assert (await painter.expect("ok", id="47"))["seq"] == 49
        sizes, seq = [], 1
        while seq < 49:
            message = channel.get_message(timeout=PATIENCE)["data"]
            if message.startswith(ENTRY):
                sizes.append(len(message))  # An entry's events leave in one write.
                seq = decode_entry(message[1:]).seq
    assert sum(sizes) > Limits().backlog_kib * 1024 > 4 * max(sizes)


@pytest.mark.parametrize("edited", [False, True], ids=["one snapshot", "a snapshot each"])
async def test_slow_joiners_share_a_snapshot_and_a_budget(start_server, connect, edited):
    server = start_server("--unsent-kib", 4096, "--keepalive-seconds", 600)
    noise = Random(1).randbytes(2048 * 2048).translate(b"#." * 128).decode()
    rows = [noise[y * 2048 :][:2048] for y in range(2047)] + ["SG" + "." * 2046]
    ann = await connect(server)
    room = await ann.create("maze", rows=rows)
    await ann.join(room)
    with ExitStack() as stack:
        for count in range(12):
            slow = stack.enter_context(RawSocket(server))
            slow.send("hello")
            slow.send("join", room=room, role="spectator", id="join")
            while not [message for message in slow.read(512) if message.get("id") == "join"]:
                pass
            if edited:
                await ann.ok("paint", room=room, cells=[[5, 2047]], tile=2 + count % 2)
        await ann.ok("ping")
        assert (server.metric("gridhall_dropped_readers_total") > 0) == edited
        while not [message for message in slow.read() if message["type"] == "snapshot"]:
            pass  # The latest is kept.


def test_a_large_message_is_handed_to_each_transport_uncopied():
    snapshot, transport = bytes(1 << 20), Mock()
    transport.is_closing.return_value, transport.get_write_buffer_size.return_value = False, 0
    written = []
    transport.writelines = written.extend
    writer = Writer(transport, Mock())
    writer.send(b"ok")
    writer.send(snapshot)
    writer.flush()
    assert written[-1] is snapshot


def test_what_waits_for_a_socket_leaves_in_one_write():
    transport = Mock()
    transport.is_closing.return_value, transport.get_write_buffer_size.return_value = False, 0
    writer = Writer(transport, Mock())
    writer.send_all((b"one", b"two"), urgent=True)
    writer.send(b"ok")
    writer.flush()
    transport.write.assert_called_once_with(b"\x82\x03one\x82\x03two\x82\x02ok")
