"""Whenever moves cannot be stored, /healthz and the log say why, and play resumes unaided."""

import asyncio

from redis._parsers import BaseParser

from gridhall.store.failures import cause_of, refusal_for
from gridhall.store.keys import FORMAT, FORMAT_KEY
from tests.support.games import BLACK_WINS, seat
from tests.support.processes import free_port
from tests.support.waiting import eventually


def health(server):
    response = server.get("/healthz")
    return response.status, response.read().decode()


async def test_each_cause_is_named_and_play_resumes(server, redis, connect):
    causes = [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", 200, "maxmemory"),
        (f"REPLICAOF 127.0.0.1 {free_port()}", "REPLICAOF NO ONE", 503, "read-only replica"),
        (
            "CONFIG SET min-replicas-to-write 1",
            "CONFIG SET min-replicas-to-write 0",
            503,
            "too few",
        ),
        (f"SET {FORMAT_KEY} {FORMAT + 1}", f"SET {FORMAT_KEY} {FORMAT}", 503, "upgrade gridhall"),
    ]
    players = await connect(server), await connect(server)
    room = await seat(*players)
    for number, (bring_on, lift, status, words) in enumerate(causes):
        player, move = players[number % 2], {"id": words, "room": room, "at": BLACK_WINS[number]}
        redis.client.execute_command(*bring_on.split())
        found, body = health(server)
        assert (found, words in body) == (status, True), body
        code = await player.refused("move", **move)
        assert code == ("storage_full" if status == 200 else "unavailable")
        await eventually(lambda words=words: words in server.log)

        redis.client.execute_command(*lift.split())
        await eventually(lambda n=number: server.log.count("Redis is back") > n)
        assert (await player.ok("move", **move))["seq"] == 4 + number
        assert health(server) == (200, "ok\n")


async def test_a_node_that_finds_a_newer_format_writes_nothing(server, redis, connect):
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    redis.client.set(FORMAT_KEY, FORMAT + 1)
    assert health(server)[0] == 503
    await black.refused("rename", name="so that all rounds before it have ended")
    written = redis.client.info()["aof_current_size"]
    assert await black.refused("move", room=room, at=[7, 7]) == "unavailable"
    assert await white.refused("say", room=room, text="hello") == "unavailable"
    assert await white.refused("create", kind="maze") == "unavailable"
    server.stop()
    assert redis.client.info()["aof_current_size"] == written


async def test_loading_is_named(start_redis, start_server):
    redis = start_redis("--enable-debug-command", "yes")
    server = start_server(redis_url=redis.url)
    redis.client.execute_command("DEBUG", "POPULATE", 5000)
    redis.client.config_set("key-load-delay", 20_000)
    redis.client.config_set("loading-process-events-interval-bytes", 1024)
    connection = redis.client.connection_pool.get_connection()
    connection.send_command("DEBUG", "RELOAD")
    await eventually(lambda: "Redis is loading" in server.log)
    assert health(server) == (503, "Moves cannot be stored. Redis is loading its data.\n")


async def test_a_user_without_channels_is_told(server, redis):
    redis.client.execute_command("ACL", "SETUSER", "default", "resetchannels")
    status, body = await asyncio.to_thread(health, server)
    assert (status, "&gridhall:*" in body) == (200, True)
    await eventually(lambda: "&gridhall:*" in server.log)
    redis.client.execute_command("ACL", "SETUSER", "default", "&gridhall:*")
    assert health(server) == (200, "ok\n")


def test_a_redis_that_outlives_its_full_disk_is_understood():
    """As one does with `appendfsync everysec`."""
    error = "MISCONF Errors writing to the AOF file: No space left on device"
    refusal = refusal_for(BaseParser.parse_error(error))
    assert (refusal.code, cause_of(refusal)) == ("storage_full", "Redis's disk is full.")
