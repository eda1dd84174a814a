"""A Redis and a gridhall node as child processes that can be stopped, killed and started again."""

import os
import re
import signal
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from functools import cache
from itertools import count

import redis

from gridhall.store.private import find_redis_server
from tests.support.tuned import tuned
from tests.support.waiting import PATIENCE, wait_until

_ports = count(os.getpid() * 97)
_handed_out = []


def free_port():
    """Below the ephemeral range, so that nothing takes it while its server restarts."""
    while True:
        port = 10_000 + next(_ports) % 10_000
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            # The UDP port of the same number tells other test processes that this one is ours.
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
        else:
            _handed_out.append(claim)
            return port


@cache
def redis_program():
    return find_redis_server(print)


class Process:
    process = None

    def __init__(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.port = free_port()
        self._log = folder / f"{self.port}.log"

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def launch(self, command, ready, env=None):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [str(word) for word in command], stdout=log, stderr=log, env=env, cwd=self.folder
            )

        def up():
            assert self.process.poll() is None, self.log
            return ready()

        wait_until(up, f"{command[0]} to start")
        return self

    def send_signal(self, number):
        self.process.send_signal(number)

    def stop(self, number=signal.SIGTERM):
        """Give the exit status."""
        if self.process and self.process.poll() is None:
            self.send_signal(number)
            self.send_signal(signal.SIGCONT)
        return self.process and self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)


class RedisServer(Process):
    def __init__(self, folder, *flags, **client_options):
        super().__init__(folder)
        self.flags = flags
        self.url = f"redis://127.0.0.1:{self.port}"
        self.patient_url = f"{self.url}?socket_timeout={PATIENCE}&socket_connect_timeout={PATIENCE}"
        self.client = redis.Redis.from_url(self.patient_url, protocol=2, **client_options)

    def command(self):
        durable = ("--appendonly", "yes", "--appendfsync", "always", "--save", "")
        return [redis_program(), "--bind", "127.0.0.1", "--port", self.port, *durable, *self.flags]

    def start(self):
        return self.launch(self.command(), self._answers)

    def _answers(self):
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False


class Server(Process):
    """`gridhall serve`. Without a Redis URL it runs its private one, in `folder`/data."""

    def __init__(self, folder, redis_url, *flags, program=None):
        super().__init__(folder)
        self.data_dir = folder / "data"
        storage = ("--redis-url", redis_url) if redis_url else ("--data-dir", self.data_dir)
        self.flags = (*storage, *flags)
        self.program = program or tuned()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        started = self.log.count("is running at") if self.process else 0
        env = {key: value for key, value in os.environ.items() if not key.startswith("GRIDHALL_")}
        command = [sys.executable, *self.program, "serve", "--port", self.port, *self.flags]
        return self.launch(command, lambda: self.log.count("is running at") > started, env)

    def get(self, path, method="GET", **headers):
        """The HTTP response, whatever its status."""
        request = urllib.request.Request(self.url + path, method=method, headers=headers)
        try:
            return urllib.request.urlopen(request, timeout=PATIENCE)
        except urllib.error.HTTPError as error:
            return error

    def metric(self, name):
        found = re.search(rf"^{re.escape(name)} (\S+)", self.get("/metrics").read().decode(), re.M)
        return float(found[1]) if found else 0
