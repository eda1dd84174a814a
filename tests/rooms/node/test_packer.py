from random import Random

from gridhall.runtime.metrics import Metrics
from gridhall.store.keys import RoomKeys
from gridhall.store.store import open_store
from tests.support.commands import gridhall
from tests.support.games import BLACK_WINS, play, seat
from tests.support.tuned import tuned
from tests.support.waiting import eventually

CLOCK = {"initial": 600, "increment": 5}
AT_ONCE = {
    "rooms.node.packer.QUIET_MS": 0,
    "rooms.node.packer.DEDUPE_MS": 0,
    "rooms.node.packer.SWEEP_SECONDS": 0.05,
}


def pack(redis):
    done = gridhall("rooms", "pack", "--redis-url", redis.url)
    assert (done.returncode, done.stderr) == (0, "")
    return int(done.stdout.split()[-1])


def is_packed(redis, room):
    keys = RoomKeys(room)
    return not redis.client.exists(keys.log, keys.part("chat"))


async def chat_of(client, room):
    client.skip_backlog()
    await client.join(room)
    return [line["text"] for line in (await client.expect("chat", room=room))["lines"]]


async def test_a_packed_game_of_50_moves_is_small_and_shows_all_that_it_did(
    server, start_server, redis, connect
):
    black, white = await connect(server), await connect(server)
    room, playing = await seat(black, white, clock=CLOCK), await seat(black, white)
    points = [[x, y] for x in range(15) for y in range(15) if x % 5 and y % 5 and (x + y) % 5]
    await play(room, (black, white), Random(1).sample(points, 50))
    await black.ok("resign", room=room)
    await white.ok("say", room=room, text="good game")
    before, listed = await black.join(room), gridhall("rooms", "list", "--redis-url", redis.url)

    assert (pack(redis), pack(redis)) == (1, 0)
    assert not is_packed(redis, playing)
    lasting = [key for key in redis.client.keys(f"*{room}*") if redis.client.ttl(key) < 0]
    sizes = [redis.client.memory_usage(key) for key in lasting if not key.endswith(b"presence")]
    assert sum(sizes) < 1300  # The rest of 1.5 KB is for its places in indexes.

    again = await connect(start_server(), token=black.token)
    assert await again.join(room) == before
    assert await chat_of(again, room) == ["good game"]
    assert room in [each["room"] for each in (await again.ok("list", shelf="mine"))["rooms"]]
    assert gridhall("rooms", "list", "--redis-url", redis.url).stdout == listed.stdout

    gridhall("rooms", "delete", room, "--redis-url", redis.url)
    assert not redis.client.keys(f"*{room}*")


async def test_a_resend_a_chat_line_and_a_rematch_follow_packing(
    server, start_server, redis, connect
):
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    await play(room, (black, white), BLACK_WINS[:-1])
    last = await black.ok("move", room=room, at=BLACK_WINS[-1], id="last")
    await black.ok("say", room=room, text="one")
    assert pack(redis) == 1

    moved = await connect(start_server(), token=black.token)
    await moved.join(room)
    assert await moved.ok("move", room=room, at=BLACK_WINS[-1], id="last") == last
    await white.ok("say", room=room, text="two")
    await moved.expect("chat", where=lambda chat: chat["lines"][-1]["text"] == "two")
    await white.ok("offer", room=room, what="rematch")
    await moved.ok("accept", room=room, what="rematch")
    following = (await white.expect("event", name="continued"))["next"]

    assert pack(redis) == 1
    assert is_packed(redis, room)
    later = await connect(start_server(), token=black.token)
    assert (await later.join(room))["state"]["next"] == following
    assert await later.ok("move", room=room, at=BLACK_WINS[-1], id="last") == last
    assert await chat_of(later, room) == ["one", "two"]
    assert (await later.join(following))["state"]["previous"] == room


async def test_quiet_rooms_are_packed_unasked_and_again_after_waking(start_server, redis, connect):
    server = start_server(program=tuned(AT_ONCE))
    black, white = await connect(server), await connect(start_server())
    room = await seat(black, white)
    await play(room, (black, white), BLACK_WINS[:1])
    await eventually(lambda: is_packed(redis, room))
    for text in ("one", "two"):
        await white.ok("say", room=room, text=text)
        await eventually(lambda: not redis.client.exists(RoomKeys(room).part("chat")))
    await play(room, (white, black), BLACK_WINS[1:])
    fresh = await connect(start_server())
    assert (await fresh.join(room, "spectator"))["state"]["moves"] == BLACK_WINS
    assert await chat_of(fresh, room) == ["one", "two"]


async def test_a_move_made_during_packing_is_kept(server, redis, connect):
    black, white = await connect(server), await connect(server)
    keys = RoomKeys(await seat(black, white))
    async with open_store(redis.patient_url, Metrics()) as store:
        stored = await store.logs.load(keys)
        await play(keys.code, (black, white), BLACK_WINS[:1])
        assert not await store.logs.pack(keys, stored, 0)
        assert (await store.logs.load(keys)).last.seq > stored.last.seq


async def test_a_damaged_room_is_named_and_holds_up_no_other(server, redis, connect):
    black, white = await connect(server), await connect(server)
    damaged, sound = await seat(black, white), await seat(black, white)
    for room in (damaged, sound):
        await play(room, (black, white), BLACK_WINS)
    server.stop()
    redis.client.xadd(RoomKeys(damaged).log, {"": b"\xc1"}, "99-0")
    assert damaged in gridhall("rooms", "pack", "--redis-url", redis.url).stderr
    assert (is_packed(redis, damaged), is_packed(redis, sound)) == (False, True)
