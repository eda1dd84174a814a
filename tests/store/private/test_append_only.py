"""A power cut in the middle of a write, and a disk that fills up."""

import asyncio
import resource

import pytest
from redis import Connection

from gridhall.store.private.append_only import drop_superseded, drop_torn_tail, last_file
from tests.support.games import BLACK_WINS, play, seat
from tests.support.private import EXEC, MULTI, PrivateRedis, last_commit
from tests.support.waiting import eventually


@pytest.fixture
async def game(start_server, connect):
    server = start_server(redis_url=None)
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    await play(room, (black, white), BLACK_WINS[:3])
    return server, room, black, white


def check_cut(path, whole, tail):
    path.write_bytes(whole + tail)
    copy = drop_torn_tail(path, path.parent)
    assert path.read_bytes() == whole
    assert (copy.read_bytes() if copy else b"") == tail


async def test_a_cut_at_any_byte_of_the_last_commit_costs_only_that(
    game, connect, tmp_path, monkeypatch
):
    monkeypatch.setattr("os.fsync", lambda _: None)  # It would be called thousands of times.
    server, room, black, white = game
    server.stop()
    file = last_file(server.data_dir / "redis")
    content = file.read_bytes()
    start, end = last_commit(content)
    for cut in range(start, end):
        for zeros in (0, end - cut, 9000):
            check_cut(tmp_path / "cut", content[:start], content[start:cut] + bytes(zeros))
    check_cut(tmp_path / "cut", content[:end], b"")
    check_cut(tmp_path / "cut", content[:end], bytes(9000))

    # All of those leave the same file, so one of them is enough to start a server on.
    file.write_bytes(content[: end - 5])
    server.start()
    players = [await connect(server, token=each.token) for each in (black, white)]
    for player in players:
        assert (await player.join(room))["state"]["moves"] == BLACK_WINS[:2]
    later = [[9, 9], [9, 8], [9, 7]]
    await play(room, players, later)
    server.stop()
    server.start()
    white = await connect(server, token=white.token)
    assert (await white.join(room))["state"]["moves"] == BLACK_WINS[:2] + later
    await white.ok("move", room=room, at=[9, 6])


async def test_moves_that_the_first_release_wrote_after_a_torn_commit_are_kept(game, connect):
    server, room, black, white = game
    server.stop()
    file = last_file(server.data_dir / "redis")
    content = file.read_bytes()
    start, end = last_commit(content)
    file.write_bytes(content[:start])
    server.start()
    players = [await connect(server, token=each.token) for each in (black, white)]
    for player in players:
        await player.join(room)
    later = [[9, 9], [9, 8], [9, 7]]
    await play(room, players, later)
    server.stop()

    torn = content[start : end - len(EXEC)]  # Redis 7.0 left this out of memory, but in the file.
    file.write_bytes(content[:start] + torn + file.read_bytes()[start:])
    server.start()
    white = await connect(server, token=white.token)
    assert (await white.join(room))["state"]["moves"] == BLACK_WINS[:2] + later
    await white.ok("move", room=room, at=[9, 6])
    assert [copy.read_bytes() for copy in server.data_dir.glob("redis/torn-*")] == [torn]


def command(*words):
    return b"".join(Connection().pack_command(*words))


@pytest.mark.parametrize("restart", [command("SELECT", 0) + MULTI, MULTI + command("SELECT", 0)])
@pytest.mark.parametrize(("next_id", "stays"), [("5-0", False), ("6-0", True)])
def test_a_torn_commit_stays_if_the_next_rests_on_it(tmp_path, restart, next_id, stays):
    torn = MULTI + command("XADD", "log", "5-0", "", "torn")
    other = restart + command("XADD", "another log", "5-0", "", "") + EXEC
    later = other + MULTI + command("XADD", "log", next_id, "", "next") + EXEC
    (tmp_path / "file").write_bytes(MULTI + EXEC + torn + later)
    drop_superseded(tmp_path / "file", tmp_path)
    assert (tmp_path / "file").read_bytes() == MULTI + EXEC + torn * stays + later


def test_a_value_that_looks_like_commands_is_not_taken_for_them(tmp_path):
    value = EXEC + MULTI + b"\0"
    whole = command("SET", "k", value)
    check_cut(tmp_path / "cut", whole, b"")
    check_cut(tmp_path / "cut", whole, MULTI + whole)


@pytest.mark.parametrize("damage", [b"garbage\r\n", bytes(9), b"*1\r\n$4\r\nPINGxx", b"*x\r\n"])
def test_damage_before_the_end_is_not_cut_away(tmp_path, damage):
    content = MULTI + EXEC + damage + MULTI + EXEC + b"*3\r\n"
    (tmp_path / "file").write_bytes(content)
    assert drop_torn_tail(tmp_path / "file", tmp_path) is None
    assert (tmp_path / "file").read_bytes() == content


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
async def test_a_full_disk_is_named_and_play_resumes_once_there_is_space(game):
    server, room, _, white = game
    redis, move = PrivateRedis(server.data_dir), {"id": "next", "room": room, "at": [9, 9]}
    with redis.disk_filling():
        await eventually(redis.is_marked_full)
        assert await white.refused("move", **move) == "storage_full"
        health = await asyncio.to_thread(server.get, "/healthz")
        assert (health.status, "disk is full" in health.read().decode()) == (503, True)
        await eventually(lambda: "disk is full" in server.log)
    await white.ok("move", **move)
    assert (await white.join(room))["state"]["moves"] == [*BLACK_WINS[:3], [9, 9]]
