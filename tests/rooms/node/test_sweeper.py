import asyncio

from gridhall.store.keys import RoomKeys
from tests.support.games import seat
from tests.support.tuned import tuned
from tests.support.waiting import eventually


def keys_of(redis, room):
    indexes = [key for key in redis.client.keys("*:index:*") if redis.client.zscore(key, room)]
    return redis.client.keys(f"*{room}*") + indexes


async def test_unused_rooms_expire_and_used_ones_stay_unless_retention_is_set(
    start_server, redis, connect
):
    server = start_server()
    black, white = await connect(server), await connect(server)
    game, maze = await seat(black, white), await black.create("maze")
    await black.ok("move", room=game, at=[7, 7])
    await black.join(maze)
    await black.ok("paint", room=maze, cells=[[3, 3]], tile=0)
    unused = [await seat(black, white), await black.create("maze")]

    start_server("--keep-unused-hours", 1e-9)
    await white.expect("closed", room=unused[0])
    await eventually(lambda: not keys_of(redis, unused[0]) + keys_of(redis, unused[1]))
    assert await white.refused("join", room=unused[0], role="player") == "no_such_room"
    await white.ok("move", room=game, at=[8, 8])
    await white.join(maze)

    start_server("--retention-days", 1e-9)
    await eventually(lambda: not keys_of(redis, game) + keys_of(redis, maze))


async def test_idle_rooms_leave_memory_with_their_subscriptions(start_server, redis, connect):
    server = start_server("--idle-seconds", 1, "--no-rate-limits")
    visitor, stayer = await connect(server), await connect(server)
    await stayer.join(await stayer.create("gomoku"))
    await eventually(redis.client.pubsub_shardchannels)
    subscribed = set(redis.client.pubsub_shardchannels())
    rooms = await asyncio.gather(*(visitor.create("gomoku") for _ in range(50)))
    await asyncio.gather(*(visitor.join(room) for room in rooms))
    await eventually(lambda: server.metric("gridhall_rooms") == 51)

    await visitor.close()
    await eventually(lambda: server.metric("gridhall_rooms") == 1)
    await eventually(lambda: set(redis.client.pubsub_shardchannels()) == subscribed)
    assert len(redis.client.keys("*:presence")) == 1
    assert (await stayer.join(rooms[0], "spectator"))["state"]["players"]["black"] == visitor.user


async def test_of_too_many_idle_rooms_the_latest_stay(start_server, redis, connect):
    capped = tuned({"rooms.node.sweeper.MOST_IDLE_ROOMS": 2})
    client = await connect(start_server("--idle-seconds", 3600, program=capped))
    occupied, latest, *early = rooms = [await client.create("gomoku") for _ in range(7)]

    def loaded():
        channels = redis.client.pubsub_shardchannels()
        return {room for room in rooms if RoomKeys(room).head.encode() in channels}

    for room in rooms:
        await client.join(room)
    await eventually(lambda: loaded() == set(rooms))
    for room in early:
        await client.ok("leave", room=room)
    await eventually(lambda: len(loaded()) == 4)
    await client.ok("leave", room=latest)
    await eventually(lambda: len(loaded()) == 3)
    assert loaded() > {occupied, latest}


async def test_at_the_storage_cap_games_go_on_and_new_rooms_wait(start_server, redis, connect):
    server = start_server("--max-storage-mib", 8, "--no-rate-limits")
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    created = await black.ok("create", id="before", kind="maze")

    async def creating_gives(code):
        return (await black.ask("create", kind="gomoku")).get("code") == code

    redis.client.set("ballast", bytes(8 << 20))
    await eventually(lambda: creating_gives("storage_full"))
    await black.ok("move", room=room, at=[7, 7])
    assert await black.ok("create", id="before", kind="maze") == created
    redis.client.delete("ballast")
    await eventually(lambda: creating_gives(None))


async def test_a_repeated_create_finds_its_room_in_a_full_redis(server, redis, connect):
    client = await connect(server)
    created = await client.ok("create", id="before", kind="gomoku")
    redis.client.config_set("maxmemory", 1)
    assert await client.refused("create", kind="gomoku") == "storage_full"
    assert await client.ok("create", id="before", kind="gomoku") == created


async def test_a_create_costs_its_quota_once_however_often_it_is_sent(start_server, redis, connect):
    server = start_server("--rooms-per-minute", 1)
    client = await connect(server)
    more_than_the_burst = range(10)
    redis.kill()
    for _ in more_than_the_burst:
        assert await client.refused("create", id="mine", kind="gomoku") == "unavailable"
    redis.start()
    await eventually(lambda: server.get("/healthz").status == 200)

    for _ in more_than_the_burst:
        await client.ok("create", id="mine", kind="gomoku")
    await client.create("gomoku")
