import asyncio
import shutil
import stat
from itertools import cycle

import pytest

from gridhall.store.backup_file import check_backup
from gridhall.store.keys import FORMAT_KEY, key
from gridhall.wire.refusal import Refusal
from tests.released import keyspace
from tests.support.commands import error_line, gridhall
from tests.support.games import BLACK_WINS, play, seat
from tests.support.topologies import start_cluster, start_replica, start_sentinel
from tests.support.tuned import tuned


def succeed(*arguments):
    done = gridhall(*arguments)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.backup"


async def test_a_private_store_is_restored_from_a_server_running_or_not(
    start_server, connect, file
):
    server = start_server(redis_url=None)
    where = ("--data-dir", server.data_dir)
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    await play(room, (black, white), BLACK_WINS[:4])
    succeed("backup", file, *where)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "not empty" in error_line("restore", file, *where)

    for played in (4, 5):
        server.stop()
        if played == 5:
            succeed("backup", file, *where)
        shutil.rmtree(server.data_dir)
        succeed("restore", file, *where)
        again = await connect(server.start(), token=(black, white)[played % 2].token)
        assert (await again.join(room))["state"]["moves"] == BLACK_WINS[:played]
        await again.ok("move", room=room, at=BLACK_WINS[played])


def test_keys_of_any_name_and_type_come_back_and_other_programs_keys_do_not(start_redis, file):
    source, target = start_redis(), start_redis()
    old, new = source.client, target.client
    old.set(FORMAT_KEY, 1)
    old.set(key(3, "new:{4}:*"), b"\0\xff", ex=10_000)
    old.zadd(key(4, "scores"), {f"m{n}": n / 3 for n in range(9000)})
    old.hset(key(64, "hash"), mapping={n: -n for n in range(9000)})
    old.xadd(key(0, "stream"), {"": b"\xc1"}, "7-0")
    expected = keyspace.dump(old)
    old.sadd(key(5, "set"), "a", "b")
    old.rpush(key(5, "list"), "b", "a")
    old.set("theirs", 1)
    new.set("also theirs", 1)

    succeed("backup", file, "--redis-url", source.url)
    succeed("restore", file, "--redis-url", target.url)
    assert new.smembers(key(5, "set")) == {b"a", b"b"}
    assert new.lrange(key(5, "list"), 0, -1) == [b"b", b"a"]
    assert new.pexpiretime(key(3, "new:{4}:*")) == old.pexpiretime(key(3, "new:{4}:*"))
    assert new.delete(key(5, "set"), key(5, "list"), "also theirs") == 3
    assert keyspace.dump(new) == expected


async def test_a_backup_in_play_goes_from_sentinel_to_a_cluster_and_back_with_rooms_whole(
    start_redis, start_server, connect, file
):
    primary = start_redis()
    start_replica(start_redis, primary)
    url = f"redis+sentinel://127.0.0.1:{start_sentinel(start_redis, primary).port}/games"
    hasty = {"rooms.log.checkpoints.EVENTS_BETWEEN": 5}
    ann = await connect(start_server("--no-rate-limits", redis_url=url, program=tuned(hasty)))
    rooms = [await ann.create("maze", width=9, height=9) for _ in range(12)]
    acknowledged = {room: (await ann.join(room))["seq"] for room in rooms}

    backing_up = asyncio.create_task(asyncio.to_thread(succeed, "backup", file, "--redis-url", url))
    for tile in cycle((0, 1)):
        await asyncio.gather(*(ann.ok("paint", room=r, cells=[[4, 4]], tile=tile) for r in rooms))
        ann.skip_backlog()
        if backing_up.done():
            break
    await backing_up

    cluster, plain = start_cluster(start_redis)[0], start_redis()
    succeed("restore", file, "--redis-url", cluster.url)
    succeed("backup", file, "--redis-url", cluster.url)
    succeed("restore", file, "--redis-url", plain.url)
    for restored in (cluster, plain):
        again = await connect(start_server(redis_url=restored.url), token=ann.token)
        for room in rooms:
            seq = (await again.join(room))["seq"]
            assert seq >= acknowledged[room]
            assert (await again.ok("paint", room=room, cells=[[5, 5]], tile=0))["seq"] == seq + 1


def test_a_file_cut_or_changed_at_any_byte_is_refused_with_nothing_written(redis, file, tmp_path):
    redis.client.set(key(1, "name"), "value")
    succeed("backup", file, "--redis-url", redis.url)
    whole = file.read_bytes()
    for at in range(len(whole)):
        for spoilt in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            file.write_bytes(spoilt)
            with file.open("rb") as opened, pytest.raises(Refusal):
                check_backup(opened)
    assert "damaged or cut short" in error_line("restore", file, "--data-dir", tmp_path / "new")
    assert "No such file" in error_line("restore", tmp_path / "no", "--data-dir", tmp_path / "new")
    assert not (tmp_path / "new").exists()
    assert "No such file" in error_line("backup", tmp_path / "no/file", "--redis-url", redis.url)


def test_no_node_starts_on_half_a_restore_which_can_be_run_again(start_redis, file):
    source, target = start_redis(), start_redis()
    source.client.mset({key(bucket, "large"): bytes(200_000) for bucket in range(64)})
    source.client.set(FORMAT_KEY, 2)
    succeed("backup", file, "--redis-url", source.url)
    target.client.config_set("maxmemory", "6mb")
    assert "full" in error_line("restore", file, "--redis-url", target.url)
    assert "restore is unfinished" in error_line("serve", "--port", 0, "--redis-url", target.url)
    target.client.config_set("maxmemory", 0)
    succeed("restore", file, "--redis-url", target.url)
    assert keyspace.dump(target.client) == keyspace.dump(source.client)
