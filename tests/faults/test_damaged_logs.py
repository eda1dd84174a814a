"""Logs that disagree with their heads, are missing, or come from a later release."""

import msgpack
import pytest

from gridhall.store.keys import RoomKeys
from tests.support.commands import gridhall
from tests.support.games import BLACK_WINS, play, seat


def append(redis, room, event, *, follows=True, moves_head=True):
    keys = RoomKeys(room)
    [(_, fields)] = redis.client.xrevrange(keys.log, count=1)
    _, tag, seq, time, _ = msgpack.unpackb(fields[b""])[:5]
    entry = [tag if follows else 5, 77, seq + 1, time, [[b"", [event]]]]
    redis.client.xadd(keys.log, {"": msgpack.packb(entry)}, f"{seq + 1}-0")
    if moves_head:
        redis.client.hset(keys.head, "tag", 77)


async def test_a_log_that_disagrees_with_its_head_goes_on_from_what_is_sound(
    server, redis, connect
):
    black, white = await connect(server), await connect(server)

    def stray_head(room, _event):
        redis.client.hset(RoomKeys(room).head, "tag", 1234)

    def broken_chain(room, event):
        append(redis, room, event, follows=False)

    def entry_beyond_the_head(room, event):
        append(redis, room, event, moves_head=False)

    for damage, kept in ((stray_head, 2), (broken_chain, 2), (entry_beyond_the_head, 3)):
        room = await seat(black, white)
        await play(room, (black, white), BLACK_WINS[:2])
        first = await black.expect("event", room=room, at=BLACK_WINS[0])
        event = {name: first[name] for name in first if name not in ("type", "room", "seq")}
        damage(room, event | {"at": BLACK_WINS[2]})
        before = redis.client.xrange(RoomKeys(room).log)

        await black.ok("join", room=room, role="player")
        await (black, white)[kept % 2].ok("move", room=room, at=[9, 9])
        moves = (await (await connect(server)).join(room, "spectator"))["state"]["moves"]
        assert moves == [*BLACK_WINS[:kept], [9, 9]]
        assert redis.client.xrange(RoomKeys(room).part("damaged")) == before
        assert f"room {room} had a damaged log" in server.log


async def test_a_room_that_cannot_be_read_spoils_no_list(start_server, redis, connect):
    first = start_server()
    owner = await connect(first)
    sound, missing, beheaded, newer = [await owner.create("gomoku") for _ in range(4)]
    for room in (sound, missing, beheaded, newer):
        await owner.join(room)
    redis.client.delete(RoomKeys(missing).log)
    redis.client.xdel(RoomKeys(beheaded).log, "1-0")
    append(redis, newer, {"name": "teleported"})
    first.stop()

    owner = await connect(first.start(), token=owner.token)
    assert [each["room"] for each in (await owner.ok("list", shelf="mine"))["rooms"]] == [sound]
    assert await owner.refused("join", room=missing, role="player") == "no_such_room"
    listed = gridhall("rooms", "list", "--redis-url", redis.url)
    assert (listed.returncode, sound in listed.stdout, missing in listed.stdout) == (0, True, False)


async def test_a_node_that_meets_an_unknown_event_sends_that_rooms_clients_elsewhere(
    server, redis, connect
):
    black, white, latecomer, bystander = [await connect(server) for _ in range(4)]
    room, other = await seat(black, white), await bystander.create("maze")
    await bystander.join(other)
    append(redis, room, {"name": "teleported"})

    assert await latecomer.refused("join", room=room, role="spectator") == "unavailable"
    for client in (black, white, latecomer):
        with pytest.raises(ConnectionError, match="1012"):
            await client.expect("closed")
    await bystander.ok("paint", room=other, cells=[[1, 1]], tile=0)
