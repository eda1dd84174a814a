import os
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.client import Client, open_socket
from tests.support.processes import RedisServer, Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI skips nothing: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the real games and mazes are not beside this checkout, in ../shared/data")
    return SHARED_DATA


@pytest.fixture
def start_redis(tmp_path):
    """Starts another Redis, with these flags."""
    started, numbers = [], count()

    def start(*flags, kind=RedisServer, **options):
        started.append(kind(tmp_path / f"redis{next(numbers)}", *flags, **options))
        return started[-1].start()

    yield start
    for each in started:
        each.kill()


@pytest.fixture
def redis(start_redis):
    return start_redis()


@pytest.fixture
def start_server(tmp_path, request, start_redis):
    """Starts another node with these flags, on the test's Redis unless `redis_url` is given."""
    started = []

    def start(*flags, **options):
        if "redis_url" not in options:
            options["redis_url"] = request.getfixturevalue("redis").url
        started.append(Server(tmp_path, options.pop("redis_url"), *flags, **options))
        return started[-1].start()

    yield start
    for each in started:
        each.kill()
    for each in started:
        assert "Traceback" not in each.log, each.log


@pytest.fixture
def server(start_server):
    """A node and a Redis of the test's own, which it may stop, kill and start."""
    return start_server()


@pytest.fixture
def connect_four(start_server, monkeypatch):
    """Like `start_server`, through the tutorial's own entry point."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    monkeypatch.setenv("TUNED_PROGRAM", "examples.connect_four")
    return start_server


@pytest.fixture(scope="session")
def _common_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("common")
    redis = RedisServer(folder).start()
    server = Server(folder, redis.url, "--no-rate-limits")
    try:
        yield server.start()
    finally:
        server.kill()
        redis.kill()


@pytest.fixture
def common_server(_common_server):
    """A node that many tests share, which saves a second each. Leave it running."""
    before = len(_common_server.log)
    yield _common_server
    assert "Traceback" not in _common_server.log[before:], _common_server.log[before:]


@pytest.fixture
async def connect(request):
    """Connects a client, to the common server unless given another, and says hello."""
    clients = []

    async def connect(server=None, *, hello=True, socket_options=None, **fields):
        server = server or request.getfixturevalue("common_server")
        clients.append(Client(await open_socket(server.url, **(socket_options or {}))))
        client = clients[-1]
        if hello:
            await client.hello(**fields)
        return client

    yield connect
    for client in clients:
        await client.close()
