"""The private Redis, under real processes and real signals."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from redis import Redis, RedisError

from gridhall.store.private import private_redis, running_url
from gridhall.wire.refusal import Refusal
from tests.support.waiting import PATIENCE, wait_until

# Stands in for the server: after Ctrl-C it finishes only when told to, with one last write.
OWNER = """
import sys, time
from pathlib import Path
from redis import Redis
from gridhall.store.private import private_redis

with private_redis(Path(sys.argv[1]), lambda _: None) as url:
    try:
        print(url, flush=True)
        time.sleep(120)
    except KeyboardInterrupt:
        print("stopping", flush=True)
        sys.stdin.readline()
        Redis.from_url(url).set("last", "written")
"""


def ask(url, *command):
    with Redis.from_url(url, decode_responses=True, socket_timeout=PATIENCE) as client:
        return client.execute_command(*command)


def has_data(url):
    try:
        return ask(url, "DBSIZE") > 0
    except RedisError:
        return False


def redis_pid(url):
    return ask(url, "INFO")["process_id"]


def keeper_pid(url):
    return os.getpgid(redis_pid(url))


def socket_of(url):
    return Path(url.removeprefix("unix://"))


def refusal_from(data_dir):
    with pytest.raises(Refusal) as caught, private_redis(data_dir, print):
        pass
    assert caught.value.code == "unavailable"
    assert "\n" not in str(caught.value)
    return str(caught.value)


@pytest.fixture
def owner(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", OWNER, tmp_path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell ignores SIGINT in its background jobs, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.url = process.stdout.readline().strip()
        yield process
        process.kill()


def test_it_is_durable_and_private(tmp_path):
    with private_redis(tmp_path, print) as url, Redis.from_url(url) as client:
        settings = client.config_get("*")
        assert settings["port"] == "0"
        assert settings["appendonly"] == "yes"
        assert settings["appendfsync"] == "always"
        assert settings["aof-load-truncated"] == "no"
        assert settings["maxmemory-policy"] == "noeviction"
        assert settings["aof-use-rdb-preamble"] == "no"
        assert socket_of(url).parent.stat().st_mode & 0o077 == 0
        assert (tmp_path / "redis").stat().st_mode & 0o077 == 0


def test_data_outlives_a_stop_even_under_awkward_paths(tmp_path, monkeypatch):
    deep = tmp_path / ('Zoë\'s "games" ' * 10)
    deep.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(deep))
    monkeypatch.chdir(deep)
    data_dir = Path("new/data")
    assert running_url(data_dir) is None
    with private_redis(data_dir, print) as url:
        ask(url, "SET", "move", "h8")
        assert running_url(data_dir) == url
    assert running_url(data_dir) is None
    assert not socket_of(url).parent.exists()
    with private_redis(data_dir, print) as url:
        assert ask(url, "GET", "move") == "h8"


def test_a_crashed_redis_comes_back_at_the_same_address(tmp_path):
    with private_redis(tmp_path, print) as url:
        ask(url, "SET", "move", "h8")
        crashed = redis_pid(url)
        os.kill(crashed, signal.SIGKILL)
        wait_until(lambda: has_data(url))
        assert redis_pid(url) != crashed
        assert ask(url, "GET", "move") == "h8"


def test_redis_stops_when_the_server_is_killed(owner):
    pid = redis_pid(owner.url)
    owner.kill()
    wait_until(lambda: not socket_of(owner.url).parent.exists())
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@pytest.mark.parametrize("keeper_too", [False, True])
def test_a_server_can_start_right_after_one_was_killed(owner, tmp_path, keeper_too, monkeypatch):
    monkeypatch.setattr("gridhall.store.private.data_dir.SERVER_EXIT_SECONDS", PATIENCE)
    ask(owner.url, "SET", "move", "h8")
    if keeper_too:
        os.kill(keeper_pid(owner.url), signal.SIGKILL)
    owner.kill()
    with private_redis(tmp_path, print) as url:
        assert ask(url, "GET", "move") == "h8"
        assert not socket_of(owner.url).exists()
    shutil.rmtree(socket_of(owner.url).parent, ignore_errors=True)


def test_redis_stops_with_a_server_that_lost_its_keeper(tmp_path):
    with socket.socket(socket.AF_UNIX) as client:
        with private_redis(tmp_path, print) as url:
            client.connect(str(socket_of(url)))
            os.kill(keeper_pid(url), signal.SIGKILL)
        client.settimeout(60)
        assert client.recv(1) == b""


def test_ctrl_c_leaves_redis_to_the_server_until_it_has_finished(owner, tmp_path):
    pid = redis_pid(owner.url)
    assert os.getpgid(pid) != owner.pid
    os.killpg(owner.pid, signal.SIGINT)
    assert owner.stdout.readline() == "stopping\n"
    assert redis_pid(owner.url) == pid
    owner.communicate("finish\n")
    assert owner.returncode == 0
    assert running_url(tmp_path) is None
    with private_redis(tmp_path, print) as url:
        assert ask(url, "GET", "last") == "written"


def test_a_data_directory_serves_one_server_at_a_time(tmp_path):
    with private_redis(tmp_path, print) as url:
        assert f"Another gridhall is using {tmp_path}" in refusal_from(tmp_path)
        assert running_url(tmp_path) == url


def test_a_copy_of_a_live_data_directory_is_independent(tmp_path):
    with private_redis(tmp_path / "live", print) as live:
        ask(live, "SET", "move", "h8")
        pid = redis_pid(live)
        shutil.copytree(tmp_path / "live", tmp_path / "copy")
        assert running_url(tmp_path / "copy") is None
        with private_redis(tmp_path / "copy", print) as copy:
            assert ask(copy, "GET", "move") == "h8"
        assert redis_pid(live) == pid


def test_a_data_directory_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert f"Cannot write to {tmp_path}/file" in refusal_from(tmp_path / "file" / "data")


@pytest.fixture
def saved_log(tmp_path):
    with private_redis(tmp_path, print) as url:
        ask(url, "SET", "move", "h8")
    (log,) = tmp_path.rglob("*.incr.aof")
    return log


def test_damaged_data_is_reported_and_left_alone(tmp_path, saved_log):
    damaged = b"garbage\r\n" + saved_log.read_bytes()
    saved_log.write_bytes(damaged)
    assert "redis-check-aof --fix" in refusal_from(tmp_path)
    assert saved_log.read_bytes() == damaged


def test_missing_data_is_reported_in_redis_own_words(tmp_path, saved_log):
    saved_log.unlink()
    assert saved_log.name in refusal_from(tmp_path)


@pytest.mark.parametrize(
    "tail", [b"*3\r\n$3\r\nSET\r\n$4\r\nmo", bytes(10_000)], ids=["cut", "zeros"]
)
def test_a_write_cut_short_by_a_power_failure_costs_nothing_else(tmp_path, saved_log, tail):
    saved_log.write_bytes(saved_log.read_bytes() + tail)
    with private_redis(tmp_path, print) as url:
        assert ask(url, "GET", "move") == "h8"
    assert [copy.read_bytes() for copy in tmp_path.rglob("torn-*")] == [tail]
