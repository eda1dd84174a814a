"""A loopback relay between nodes and their Redis, which can lose or delay what passes."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from tests.support.waiting import eventually


class FlakyLink:
    def __init__(self, redis):
        self.lead_to(redis)
        self._writers = set()
        self._subscribers = set()
        self._doomed_marker = None
        self._held_marker = None
        self._holding, self._released = asyncio.Event(), asyncio.Event()
        self.replies_lost = 0
        self.delay = 0
        """Seconds for which each reply is held up."""
        self.mute_subscribers = False
        """While true, published messages vanish and their connections stay up."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()
        await eventually(lambda: not self._writers, "the relays to end")

    def lead_to(self, redis):
        """Connections that are open stay where they are."""
        self._redis = urlsplit(redis.url)

    def lose_reply_to(self, marker):
        """Let the next command with these bytes run, and break its connection before the reply."""
        self._doomed_marker = marker

    @asynccontextmanager
    async def holding_back(self, marker, cause):
        """Call `cause`. The command with these bytes that it leads to waits out the block."""
        self._held_marker = marker
        cause()
        await eventually(self._holding.is_set, "the command to hold back")
        try:
            yield
        finally:
            self._released.set()

    def drop_subscribers(self):
        for writer in self._subscribers:
            writer.transport.abort()

    async def _relay(self, from_node, to_node):
        try:
            from_redis, to_redis = await (
                asyncio.open_unix_connection(self._redis.path)
                if self._redis.scheme == "unix"
                else asyncio.open_connection("127.0.0.1", self._redis.port)
            )
        except OSError:
            to_node.transport.abort()
            return
        doomed = False

        async def sent(data):
            nonlocal doomed
            if b"SSUBSCRIBE" in data:
                self._subscribers.add(to_node)
            if self._doomed_marker and self._doomed_marker in data:
                doomed, self._doomed_marker = True, None
            if self._held_marker and self._held_marker in data:
                self._holding.set()
                await self._released.wait()
            return data

        async def received(data):
            if doomed and not data.startswith(b"-NOSCRIPT"):
                self.replies_lost += 1
                raise ConnectionError
            if self.delay:
                await asyncio.sleep(self.delay)
            if self.mute_subscribers and b"smessage" in data:
                return b"*2\r\n$4\r\npong\r\n$0\r\n\r\n"
            return data

        async def pump(reader, writer, inspect):
            with suppress(OSError, RuntimeError):  # uvloop raises that on a closed transport.
                while data := await reader.read(1 << 16):
                    writer.write(await inspect(data))
            to_node.transport.abort()
            to_redis.transport.abort()

        self._writers.add(to_node)
        await asyncio.gather(pump(from_node, to_redis, sent), pump(from_redis, to_node, received))
        self._writers.discard(to_node)
        self._subscribers.discard(to_node)
