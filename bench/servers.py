"""Starts each contender on the loopback address, and reads what it uses from /proc."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from redis import Redis

from bench.dialects import BoardgameClient, ColyseusClient, SocketIoClient
from bench.nodejs import node_folder
from gridhall.load.client import Client, GridhallClient
from gridhall.store.private import private_redis, running_url

PEERS = Path(__file__).parent / "peers"
PEERS_PYTHON = PEERS / ".venv" / "bin" / "python"
START_SECONDS, STOP_SECONDS = 60, 15


def cpu_seconds(pid: int) -> float:
    """User and system time of all threads, and of children that have ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def _resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def _descendants(pid: int) -> list[int]:
    children = defaultdict[int, list[int]](list)
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended.
            parent = (folder / "stat").read_text().rpartition(")")[2].split()[1]
            children[int(parent)].append(int(folder.name))
    family = [pid]
    for member in family:
        family += children[member]
    return family[1:]


def _private_bytes(pid: int) -> int:
    """Resident, less what files back."""
    with suppress(OSError):
        _, resident, shared, *_ = map(int, Path(f"/proc/{pid}/statm").read_text().split())
        return (resident - shared) * os.sysconf("SC_PAGE_SIZE")
    return 0


@dataclass
class Server:
    name: str
    dialect: type[Client]
    url: str
    pid: int
    redis_url: str = ""
    redis_pid: int = field(init=False, default=0)

    def __post_init__(self) -> None:
        if self.redis_url:
            self.redis_pid = self.redis_figure("process_id")

    def redis_figure(self, name: str) -> int:
        with closing(Redis.from_url(self.redis_url)) as redis:
            return int(redis.info()[name])

    def total_resident_bytes(self) -> int:
        """The node's, its workers' and its private Redis's. Python's libraries count once."""
        helpers = sum(map(_private_bytes, set(_descendants(self.pid)) - {self.redis_pid}))
        return _resident_bytes(self.pid) + _resident_bytes(self.redis_pid) + helpers

    async def resident_kib(self) -> float:
        if self.dialect is ColyseusClient:
            os.kill(self.pid, signal.SIGUSR2)  # collects its garbage
        await asyncio.sleep(2)
        return _resident_bytes(self.pid) / 1024


@asynccontextmanager
async def gridhall(
    *flags: str,
    beside: Server | None = None,
    program: Sequence[object] = ("gridhall",),
    python: object = sys.executable,
    limits: Sequence[str] = ("--no-rate-limits",),
) -> AsyncIterator[Server]:
    """As shipped, with its private Redis; or a further node, on the Redis of the one `beside`."""
    with _folder() as data:
        port = _free_port()
        storage = ("--redis-url", beside.redis_url) if beside else ("--data-dir", data)
        serve = (python, "-m", *program, "serve", "--port", port, *limits)
        async with _listening([*serve, *storage, *flags], port) as pid:
            redis_url = beside.redis_url if beside else running_url(Path(data))
            yield Server("gridhall", GridhallClient, _url(port), pid, redis_url or "")


@asynccontextmanager
async def colyseus(redis_url: str = "") -> AsyncIterator[Server]:
    port, storage = _free_port(), [urlsplit(redis_url).path] if redis_url else []
    command = [node_folder() / "node", "--expose-gc", PEERS / "colyseus.js", port, *storage]
    async with _listening(command, port) as pid:
        name = "Colyseus with Redis" if redis_url else "Colyseus"
        yield Server(name, ColyseusClient, _url(port), pid, redis_url)


@asynccontextmanager
async def colyseus_with_redis() -> AsyncIterator[Server]:
    with _folder() as data, private_redis(Path(data), print) as redis_url:
        async with colyseus(redis_url) as server:
            yield server


@asynccontextmanager
async def boardgame() -> AsyncIterator[Server]:
    port = _free_port()
    async with _listening([node_folder() / "node", PEERS / "boardgame.js", port], port) as pid:
        yield Server("boardgame.io", BoardgameClient, _url(port), pid)


@asynccontextmanager
async def socketio() -> AsyncIterator[Server]:
    async with AsyncExitStack() as stack:
        port, data = _free_port(), Path(stack.enter_context(_folder()))
        redis_url = stack.enter_context(private_redis(data, print))
        command = [PEERS_PYTHON, PEERS / "socketio_server.py", port, redis_url]
        pid = await stack.enter_async_context(_listening(command, port))
        yield Server("python-socketio", SocketIoClient, _url(port), pid, redis_url)


@asynccontextmanager
async def _listening(command: Sequence[object], port: str) -> AsyncIterator[int]:
    plain = {name: value for name, value in os.environ.items() if not name.startswith("GRIDHALL_")}
    process = await asyncio.create_subprocess_exec(
        *map(str, command), env=plain | {"NODE_ENV": "production"}, stdout=subprocess.DEVNULL
    )
    try:
        async with asyncio.timeout(START_SECONDS):
            while not await _answers(port):
                if process.returncode is not None:
                    raise ChildProcessError(f"{' '.join(map(str, command))} did not start")
                await asyncio.sleep(0.1)
        yield process.pid
    finally:
        for end in (process.terminate, process.kill):
            with suppress(ProcessLookupError, TimeoutError):
                end()
                await asyncio.wait_for(process.wait(), STOP_SECONDS)


async def _answers(port: str) -> bool:
    """An open port is not enough: gridhall takes its own before it starts Redis."""
    with suppress(OSError):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            writer.write(b"GET /healthz HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
            return bool(await reader.readline())
    return False


def _folder() -> TemporaryDirectory[str]:
    # /tmp is often in memory, where fsync would be free.
    return TemporaryDirectory(prefix=".data-", dir=PEERS.parent)


def _free_port() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


def _url(port: str) -> str:
    return f"http://127.0.0.1:{port}"
