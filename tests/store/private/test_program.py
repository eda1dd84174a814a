"""Where redis-server comes from."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import Redis

from gridhall.store.private import find_redis_server, private_redis
from gridhall.wire.refusal import Refusal


@pytest.fixture
def path(tmp_path, monkeypatch):
    """The only folder on PATH, on a machine whose cache is empty."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return folder


@pytest.fixture
def offline(monkeypatch):
    """Downloads go to a proxy port of ours that refuses connections."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for name in ("https_proxy", "HTTPS_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{closed.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        yield


def announcing(folder, version):
    program = folder / "redis-server"
    program.write_text(f"#!{sys.executable}\nprint('Redis server v={version} sha=0:0 bits=64')\n")
    program.chmod(0o755)
    return program


@pytest.mark.parametrize("version", ["7.0.0", "10.2.1"])
def test_a_recent_redis_on_path_is_used_without_a_word(path, version):
    program = announcing(path, version)
    assert find_redis_server(pytest.fail) == program


@pytest.mark.usefixtures("offline")
def test_with_an_old_redis_and_no_network_one_line_gives_both_ways_out(path):
    announcing(path, "6.2.14")
    with pytest.raises(Refusal, match=r"^Redis could not.* install redis.*--redis-url\.$"):
        find_redis_server(print)


@pytest.mark.usefixtures("path")
def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(Refusal, match=f"{tmp_path}/cache"):
        find_redis_server(print)


@pytest.mark.usefixtures("path")
def test_with_no_redis_on_path_it_is_installed_once_and_works(tmp_path, monkeypatch):
    said = []
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(find_redis_server, [said.append, said.append])
    assert first == second
    assert first.is_relative_to(tmp_path / "cache")
    monkeypatch.setenv("LC_ALL", "xx_XX.UTF-8")  # as after ssh from a machine with other locales
    with private_redis(tmp_path / "data", said.append) as url, Redis.from_url(url) as client:
        assert client.info()["executable"] == str(first)
    assert sum("Installing" in line for line in said) == 1
