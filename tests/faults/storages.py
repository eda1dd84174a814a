"""The two kinds of Redis that a storm runs on, and what breaks in each."""

import asyncio
import resource
from contextlib import suppress

from redis import RedisError

from gridhall.store.private import private_redis
from tests.support.flaky_link import FlakyLink
from tests.support.private import PrivateRedis, last_commit
from tests.support.processes import RedisServer
from tests.support.topologies import start_replica, start_sentinel
from tests.support.waiting import eventually


class Private:
    """The one that `gridhall serve` runs. One node reaches it through a relay."""

    FAULTS = (
        *("kill_redis", "tear_write", "fill_memory", "flush_scripts"),
        *("lose_replies", "drop_subscribers"),
        *(["fill_disk"] if hasattr(resource, "prlimit") else []),
    )
    FLAGS = ()

    def __init__(self, storm):
        self._storm, self._random = storm, storm.random

    async def start(self, folder, stack):
        """Gives a URL for each node."""
        url = stack.enter_context(private_redis(folder, print))
        self._redis = PrivateRedis(folder)
        self.client = self._redis.client
        self._link = await stack.enter_async_context(FlakyLink(self._redis))
        return [self._link.url, url, url]

    async def kill_redis(self, meanwhile=lambda: None):
        def bounce():
            with self._redis.killed():
                meanwhile()

        await asyncio.to_thread(bounce)

    async def tear_write(self):
        """What a torn write leaves behind does its harm at the start after next."""

        def tear():
            with self._redis.file.open("r+b") as file, suppress(ValueError):  # Just rewritten.
                content = file.read()
                start, end = last_commit(content[: content.rindex(b"EXEC\r\n") + 6])
                torn = content[start : self._random.randrange(start + 1, end)]
                file.write(torn + bytes(self._random.choice([0, 4096])))

        await self.kill_redis(tear)
        await self._storm.progress()
        await self.kill_redis()

    async def fill_disk(self):
        with self._redis.disk_filling(self._random.randrange(10_000)):
            await eventually(self._redis.is_marked_full)
            await asyncio.sleep(1)

    async def fill_memory(self):
        self.client.config_set("maxmemory", 1)
        await asyncio.sleep(self._random.uniform(0.2, 2))
        self.client.config_set("maxmemory", 0)

    async def flush_scripts(self):
        self.client.script_flush()

    async def lose_replies(self):
        for marker in (b"painted", b"moved") * 3:
            self._link.lose_reply_to(marker)
            await asyncio.sleep(0.2)

    async def drop_subscribers(self):
        self.client.client_kill_filter(_type="pubsub")


class Replicated:
    """A primary, a replica and Sentinel. Nodes wait for the replica, so every `ok` must hold."""

    FAULTS = ("plan_failover", "kill_primary")
    FLAGS = ("--wait-replicas", 1)

    def __init__(self, storm):
        self._storm = storm

    @property
    def client(self):
        return self._primary.client

    async def start(self, folder, stack):
        def start_redis(*flags, kind=RedisServer):
            redis = kind(folder / f"redis{len(list(folder.iterdir()))}", *flags)
            stack.callback(redis.kill)
            return redis.start()

        self._primary = start_redis()
        self._replica = start_replica(start_redis, self._primary)
        self._sentinel = start_sentinel(start_redis, self._primary).client
        self._sentinel.execute_command("SENTINEL", "DEBUG", "info-period", 200)
        return [f"redis+sentinel://127.0.0.1:{self._sentinel.info()['tcp_port']}/games"] * 3

    async def plan_failover(self):
        async with self._storm.taking_back(self._replicated):
            await self._fail_over()
            self._replica.client.replicaof("127.0.0.1", self._primary.port)

    async def kill_primary(self):
        async with self._storm.taking_back(self._replicated):
            self._primary.kill()
            await self._fail_over()
            self._replica.flags = ("--replicaof", "127.0.0.1", self._primary.port)
            await asyncio.to_thread(self._replica.start)

    async def _replicated(self):
        """Wait until the replica has all that the primary has now."""
        offset = self.client.info()["master_repl_offset"]
        await eventually(lambda: self._replica.client.info()["master_repl_offset"] >= offset)

    async def _fail_over(self):
        def is_done():
            state = self._sentinel.sentinel_master("games")
            if state["port"] == self._primary.port and "failover_in_progress" not in state["flags"]:
                with suppress(RedisError):  # It has yet to find that the replica is fit.
                    self._sentinel.sentinel_failover("games")
            return state["port"] == self._replica.port

        self._replica.client.config_set("repl-diskless-sync-delay", 0)
        await eventually(is_done, "the failover")
        self._primary, self._replica = self._replica, self._primary
