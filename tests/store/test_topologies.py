import asyncio
import signal
import subprocess

from redis.crc import key_slot

from gridhall.store.keys import RoomKeys
from tests.support.commands import error_line, gridhall
from tests.support.flaky_link import FlakyLink
from tests.support.games import BLACK_WINS, play, seat
from tests.support.processes import free_port
from tests.support.topologies import hasten_failover, start_cluster, start_replica, start_sentinel
from tests.support.waiting import PATIENCE, eventually


async def insist(client, type, **fields):
    """Resend until the storage is back."""

    async def answered():
        answer = await client.ask(type, **fields)
        return answer.get("code") != "unavailable" and answer

    answer = await eventually(answered)
    assert answer["type"] == "ok", answer
    return answer


async def test_a_password_over_tls_and_over_a_unix_socket(
    start_redis, start_server, connect, tmp_path, tmp_path_factory
):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    subprocess.run(  # noqa: ASYNC221 (nothing else runs yet)
        [
            *["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=test"],
            *["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate],
        ],
        check=True,
        capture_output=True,
    )
    socket = tmp_path_factory.mktemp("s") / "r"
    start_redis(
        *("--requirepass", "p@ss/word", "--unixsocket", socket, "--tls-port", port),
        *("--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"),
        password="p@ss/word",
    )
    tls = f"rediss://:p%40ss%2Fword@127.0.0.1:{port}"
    black = await connect(start_server(redis_url=f"{tls}?ssl_ca_certs={certificate}"))
    white = await connect(start_server(redis_url=f"unix://:p%40ss%2Fword@{socket}"))
    await play(await seat(black, white), (black, white), BLACK_WINS)
    await white.expect("event", name="ended")

    assert "certificate verify failed" in error_line("serve", "--port", 0, "--redis-url", tls)
    assert "password" in error_line("serve", "--port", 0, "--redis-url", f"unix://:no@{socket}")


async def test_a_cluster_of_three_serves_rooms_on_every_shard_and_may_move_them(
    start_redis, start_server, connect
):
    primaries = start_cluster(start_redis)
    seeds = ",".join(f"127.0.0.1:{port}" for port in (free_port(), primaries[1].port))
    black = await connect(start_server(redis_url=primaries[0].url))
    white = await connect(start_server(redis_url=f"redis+cluster://{seeds}"))
    rooms = []
    while not all(primary.client.keys("*:log") for primary in primaries):
        rooms.append(await seat(black, white))
        await play(rooms[-1], (black, white), BLACK_WINS[:2])
        await black.expect("event", room=rooms[-1], at=BLACK_WINS[1])
    await eventually(lambda: all(primary.client.pubsub_shardchannels() for primary in primaries))
    listed = gridhall("rooms", "list", "--redis-url", primaries[2].url).stdout
    assert all(room in listed for room in rooms)

    room, head = rooms[0], RoomKeys(rooms[0]).head
    source = next(primary for primary in primaries if primary.client.keys(head))
    target = next(primary for primary in primaries if primary is not source)
    move_slot(key_slot(head.encode()), source, target, primaries)
    await eventually(lambda: target.client.pubsub_shardnumsub(head)[0][1] == 2, "both to follow")
    await insist(black, "move", id="after", room=room, at=BLACK_WINS[2])
    await white.expect("event", room=room, at=BLACK_WINS[2])


def move_slot(slot, source, target, primaries):
    def cluster(primary, *words):
        return primary.client.execute_command("CLUSTER", *words)

    source_id, target_id = cluster(source, "MYID"), cluster(target, "MYID")
    cluster(target, "SETSLOT", slot, "IMPORTING", source_id)
    cluster(source, "SETSLOT", slot, "MIGRATING", target_id)
    keys = cluster(source, "GETKEYSINSLOT", slot, 1000)
    source.client.migrate("127.0.0.1", target.port, keys, 0, PATIENCE * 1000, replace=True)
    for primary in sorted(primaries, key=lambda primary: primary is not target):
        cluster(primary, "SETSLOT", slot, "NODE", target_id)


async def test_after_a_sentinel_failover_clients_converge_on_what_survived(
    redis, start_redis, start_server, connect
):
    replica = start_replica(start_redis, redis)
    sentinel = start_sentinel(start_redis, redis)
    url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}/games"
    one, other = (start_server(redis_url=url) for _ in range(2))
    black, white, watcher = await connect(one), await connect(one), await connect(other)
    room = await seat(black, white)
    await watcher.join(room, "spectator")
    await play(room, (black, white), BLACK_WINS[:2])
    await eventually(lambda: replica.client.xlen(RoomKeys(room).log) == 5)

    # Cut off from its primary, the replica misses two moves.
    replica.client.config_set("masterauth", "wrong")
    redis.client.client_kill_filter(_type="replica")
    await play(room, (black, white), BLACK_WINS[2:4])
    await watcher.expect("event", seq=7)
    other.send_signal(signal.SIGSTOP)
    redis.kill()
    hasten_failover(sentinel)

    assert (await black.expect("snapshot", seq=5))["state"]["moves"] == BLACK_WINS[:2]
    await insist(black, "move", id="b", room=room, at=[9, 9])
    await insist(white, "move", id="w", room=room, at=[9, 8])
    other.send_signal(signal.SIGCONT)
    # The numbers that the other node knows have been used again, for other moves.
    moves = (await watcher.expect("snapshot", seq=7))["state"]["moves"]
    assert moves == [*BLACK_WINS[:2], [9, 9], [9, 8]]


async def test_a_planned_failover_is_followed_long_before_the_old_primary_is_told(
    redis, start_redis, start_server, connect
):
    replica = start_replica(start_redis, redis)
    sentinel = start_sentinel(start_redis, redis)
    # The old primary stays one for good, so only Sentinel's word can lead the node away.
    redis.client.execute_command("ACL", "SETUSER", "default", "-slaveof", "-replicaof")
    server = start_server(redis_url=f"redis+sentinel://127.0.0.1:{sentinel.port}/games")
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    keys = RoomKeys(room)
    await eventually(lambda: replica.client.xlen(keys.log) == 3)

    sentinel.client.sentinel_failover("games")
    await eventually(lambda: replica.client.pubsub_shardnumsub(keys.head)[0][1] == 1)
    await insist(black, "move", id="after", room=room, at=[7, 7])
    assert (redis.client.xlen(keys.log), replica.client.xlen(keys.log)) == (3, 4)


async def test_a_node_leaves_a_demoted_redis_whose_address_has_moved(
    redis, start_redis, start_server, connect
):
    replica = start_replica(start_redis, redis)
    async with FlakyLink(redis) as address:
        server = await asyncio.to_thread(start_server, redis_url=address.url)
        black, white = await connect(server), await connect(server)
        room = await seat(black, white)
        keys = RoomKeys(room)
        await eventually(lambda: replica.client.xlen(keys.log) == 3)

        replica.client.replicaof("NO", "ONE")
        redis.client.replicaof("127.0.0.1", replica.port)
        assert await black.refused("move", id="after", room=room, at=[7, 7]) == "unavailable"
        address.lead_to(replica)
        await insist(black, "move", id="after", room=room, at=[7, 7])
        await eventually(lambda: replica.client.pubsub_shardnumsub(keys.head)[0][1] == 1)


async def test_waiting_for_a_replica_acknowledges_only_what_it_has(
    redis, start_redis, start_server, connect
):
    replica = start_replica(start_redis, redis)
    server = start_server("--wait-replicas", 1)
    black, white = await connect(server, hello=False), await connect(server, hello=False)
    # The replica has only a second for each change, so any of these may have to be resent.
    for player in (black, white):
        await insist(player, "hello")
    room = (await insist(black, "create", id="create", kind="gomoku"))["room"]
    for player in (black, white):
        await insist(player, "join", id="join", room=room, role="player")

    replica.send_signal(signal.SIGSTOP)
    for _attempt in range(2):
        assert await black.refused("move", id="first", room=room, at=[7, 7]) == "unavailable"
    health = server.get("/healthz")
    assert (health.status, "too few replicas" in health.read().decode()) == (200, True)
    replica.send_signal(signal.SIGCONT)
    assert (await insist(black, "move", id="first", room=room, at=[7, 7]))["seq"] == 4
    assert replica.client.xlen(RoomKeys(room).log) == 4
