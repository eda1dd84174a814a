"""Starts the private Redis under its keeper, waits for it, and stops it."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from redis import Redis, RedisError

from gridhall.store.private.data_dir import claim, redis_folder, url_file
from gridhall.store.private.keeper import DISK_FULL
from gridhall.store.private.program import find_redis_server
from gridhall.wire.refusal import Refusal

SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "aof-load-truncated": "no",  # See append_only.py.
    "maxmemory-policy": "noeviction",
    "save": "",
    # Redis 7.0 cannot read a newer Redis's snapshots, but it can read its commands.
    "aof-use-rdb-preamble": "no",
}

# A socket's whole path must fit in 104 bytes on macOS and 108 on Linux.
LONGEST_TEMPORARY_FOLDER = 70
PATIENCE_SECONDS = 3


@contextmanager
def private_redis(data_dir: Path, say: Callable[[str], None]) -> Iterator[str]:
    """Run a Redis that keeps its files in `data_dir`, and yield its URL once it answers.

    Start other processes by spawning them: a forked one would hold the keeper's pipe open.
    """
    folder = redis_folder(data_dir).absolute()
    log = folder / "redis.log"
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(claim(data_dir))
            program = find_redis_server(say)
            short = len(os.fsencode(tempfile.gettempdir())) <= LONGEST_TEMPORARY_FOLDER
            sockets = tempfile.TemporaryDirectory(prefix="gridhall-", dir=None if short else "/tmp")
            socket = Path(stack.enter_context(sockets), "redis.sock")
            url = f"unix://{quote(str(socket))}"
            url_file(data_dir).write_text(url)
            log.write_bytes(b"")
        except OSError as error:
            raise Refusal(
                "unavailable",
                "Cannot write to {path}: {cause}. Fix that, or choose another --data-dir.",
                path=str(error.filename or data_dir),
                cause=str(error.strerror),
            ) from error
        keeper = stack.enter_context(_keeper(program, socket, log, lock))
        _wait_for_answer(url, keeper, log, say)
        assert keeper.stdin
        keeper.stdin.write(b".")
        yield url


@contextmanager
def _keeper(program: Path, socket: Path, log: Path, lock: int) -> Iterator[subprocess.Popen[bytes]]:
    redis = [str(program), "--unixsocket", str(socket)]
    for name, value in SETTINGS.items():
        redis += [f"--{name}", value]
    script = Path(__file__).with_name("keeper.py")
    keeper = subprocess.Popen(
        [sys.executable, "-I", script, str(lock), socket.parent, log, *redis],
        cwd=log.parent,
        env=os.environ | {"LC_ALL": "C"},  # newer Redis exits on a locale that is not installed
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        bufsize=0,
        pass_fds=[lock],
        start_new_session=True,  # out of Ctrl-C's reach: the server needs Redis while it stops
    )
    try:
        yield keeper
    finally:
        keeper.communicate()
        if keeper.returncode < 0:  # someone killed the keeper, so stopping Redis falls to us
            with suppress(ProcessLookupError):
                os.killpg(keeper.pid, signal.SIGTERM)


def _wait_for_answer(
    url: str, keeper: subprocess.Popen[bytes], log: Path, say: Callable[[str], None]
) -> None:
    # There is no time limit, because loading takes as long as the data is large.
    explain_at = time.monotonic() + PATIENCE_SECONDS
    while not _answers(url):
        if keeper.poll() is not None:
            raise _why_it_stopped(log, keeper.returncode)
        if time.monotonic() > explain_at:
            say("Waiting for Redis to load the saved rooms.")
            explain_at = float("inf")
        time.sleep(0.02)


def _answers(url: str) -> bool:
    with suppress(RedisError), Redis.from_url(url) as client:
        return bool(client.ping())  # refused for as long as Redis is loading
    return False


def _why_it_stopped(log: Path, status: int) -> Refusal:
    if status == DISK_FULL:
        return Refusal(
            "storage_full", "The disk that holds {folder} is full.", folder=str(log.parent)
        )
    last_line = log.read_text(errors="replace").strip().rpartition("\n")[2]
    cause = last_line.rpartition(" # ")[2]  # without Redis's process id and timestamp
    if any(sign in cause for sign in ("Bad file format", "Unknown command", "Unexpected end")):
        return Refusal(
            "unavailable",
            "The saved rooms in {folder} are damaged, and were left as they are. Restore a backup, "
            "or copy the folder and run `redis-check-aof --fix` on {manifest}.",
            folder=str(log.parent),
            manifest="appendonlydir/appendonly.aof.manifest",
        )
    return Refusal(
        "unavailable",
        "Redis could not start: {cause} (from {log}).",
        cause=cause or "it gave no reason",
        log=str(log),
    )
