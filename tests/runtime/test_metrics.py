import json

from tests.support.games import seat
from tests.support.waiting import eventually


async def test_metrics_count_what_happens(server, connect):
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    await black.ok("move", room=room, at=[7, 7])
    assert await white.refused("move", room=room, at=[7, 7]) == "occupied"

    await eventually(lambda: server.metric("gridhall_connections") == 2)
    await eventually(lambda: server.metric("gridhall_rooms") == 1)
    await eventually(lambda: server.metric("gridhall_loop_lag_seconds_count"))
    assert server.metric("gridhall_commits_total") == 4
    assert server.metric("gridhall_commit_seconds_sum") > 0
    assert server.metric('gridhall_refusals_total{code="occupied"}') == 1


async def test_the_log_is_quiet_until_redis_goes_and_can_be_json(start_server, redis, connect):
    server = start_server("--log-json")
    server.get("/healthz")  # It answers only once it has said all that it says at the start.
    quiet = server.log
    black, white = await connect(server), await connect(server)
    await black.refused("move", room=await seat(black, white), at=[99, 99])
    assert server.log == quiet

    redis.kill()
    await eventually(lambda: "does not answer" in server.log)
    redis.start()
    await eventually(lambda: "back" in server.log)
    lines = [json.loads(line) for line in server.log.removeprefix(quiet).splitlines()]
    assert [(line["level"], line["message"][:13]) for line in lines] == [
        ("warning", "Moves cannot "),
        ("info", "Redis is back"),
    ]
