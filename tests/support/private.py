"""The private Redis under its keeper, with a power cut and a full disk on demand."""

import os
import resource
import signal
from contextlib import contextmanager
from pathlib import Path

from redis import Redis, RedisError

from gridhall.store.private import running_url
from gridhall.store.private.append_only import last_file
from tests.support.waiting import PATIENCE, wait_until

MULTI = b"*1\r\n$5\r\nMULTI\r\n"
EXEC = b"*1\r\n$4\r\nEXEC\r\n"


def last_commit(content):
    """Where the last transaction that adds to a log begins and ends."""
    at = content.rindex(b"$4\r\nXADD\r\n")
    return content.rindex(MULTI, 0, at), content.index(EXEC, at) + len(EXEC)


class PrivateRedis:
    """One that is already running."""

    def __init__(self, data_dir):
        self.folder, self.url = data_dir / "redis", running_url(data_dir)
        self.client = Redis.from_url(self.url, protocol=2, socket_timeout=PATIENCE)
        self._keeper = os.getpgid(self.pid())

    @property
    def file(self):
        return last_file(self.folder)

    def pid(self):
        """None unless it is up and has loaded its data."""
        try:
            info = self.client.info()
        except RedisError:
            return None
        return None if info["loading"] else info["process_id"]

    @contextmanager
    def killed(self):
        """It is dead during the block, and back after it."""
        pid = wait_until(self.pid)
        os.kill(self._keeper, signal.SIGSTOP)
        try:
            os.kill(pid, signal.SIGKILL)
            wait_until(lambda: not self.pid(), "Redis to die")
            yield
        finally:
            os.kill(self._keeper, signal.SIGCONT)
        wait_until(self.pid, "Redis to come back")

    @contextmanager
    def disk_filling(self, spare=0):
        """A limit on the size of its files stands in for a small disk, which would take root."""
        soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        for pid in (self._keeper, wait_until(self.pid)):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (self.file.stat().st_size + spare, hard))
        try:
            yield
        finally:
            resource.prlimit(self._keeper, resource.RLIMIT_FSIZE, (soft, hard))
        wait_until(self.pid, "Redis to come back")

    def is_marked_full(self):
        return Path(self.url.removeprefix("unix://")).with_name("disk-full").exists()
