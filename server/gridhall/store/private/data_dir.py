"""The private Redis's folder in the data directory, and who may use it.

Redis does not lock its files, and two of them would write over each other. There are two locks,
so that a Redis in use can be told from one that a killed server left behind: the server alone
holds `server.lock`, and the keeper and Redis inherit `redis.lock`.
"""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from redis import Redis, RedisError

from gridhall.wire.refusal import Refusal

# A killed server lets go as soon as the kernel has cleared it away; Redis first syncs its files.
SERVER_EXIT_SECONDS = 2
REDIS_EXIT_SECONDS = 30


def redis_folder(data_dir: Path) -> Path:
    return data_dir / "redis"


@contextmanager
def claim(data_dir: Path) -> Iterator[int]:
    """Have the folder to ourselves. Yields the descriptor of the lock for Redis to inherit."""
    folder = redis_folder(data_dir)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "server.lock").open("a") as server, (folder / "redis.lock").open("a") as redis:
        if not _lock(server, SERVER_EXIT_SECONDS):
            raise Refusal(
                "unavailable",
                "Another gridhall is using {path}. Stop it, or choose another --data-dir.",
                path=str(data_dir),
            )
        if leftover := running_url(data_dir):  # Its server and keeper were both killed.
            with suppress(RedisError), Redis.from_url(leftover) as client:
                client.shutdown()
        if not _lock(redis, REDIS_EXIT_SECONDS):
            raise Refusal(
                "unavailable",
                "The redis-server of an earlier run is still using {path}. Stop it and try again.",
                path=str(data_dir),
            )
        yield redis.fileno()


def url_file(data_dir: Path) -> Path:
    return redis_folder(data_dir) / "url"


def running_url(data_dir: Path) -> str | None:
    """The address of the private Redis that is serving `data_dir` now, if there is one."""
    with suppress(OSError, ValueError, RedisError):
        url = url_file(data_dir).read_text()
        with Redis.from_url(url) as client:
            # A copy of a live data directory holds the address of the original's Redis.
            if redis_folder(data_dir).samefile(client.config_get("dir")["dir"] or ""):
                return url
    return None


def _lock(file: IO[str], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        time.sleep(0.02)
    return False
