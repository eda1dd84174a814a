import asyncio

from tests.support.games import seat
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


async def test_at_the_storage_cap_games_go_on_and_new_rooms_wait(start_server, redis, connect):
    server = start_server("--max-storage-mib", 8, "--no-rate-limits")
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)

    async def creating_gives(code):
        return (await black.ask("create", kind="gomoku")).get("code") == code

    redis.client.set("ballast", bytes(8 << 20))
    await eventually(lambda: creating_gives("storage_full"))
    await black.ok("move", room=room, at=[7, 7])
    redis.client.delete("ballast")
    await eventually(lambda: creating_gives(None))
