"""The way to Redis, and to a single primary. cluster.py and sentinel.py have the others."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeAlias
from weakref import WeakSet

from hiredis import pack_command
from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ReadOnlyError, RedisError, ResponseError

from gridhall.store.failures import DEMOTED, FAILURES, DiskFull, TooFewReplicas
from gridhall.store.keys import key

Command: TypeAlias = tuple[str | bytes | int, ...]

REPLICA_WAIT_MS = 1000


class Link(Protocol):
    replicas: int = 0
    """How many replicas must have a change before it is acknowledged."""

    def lane(self, bucket: int) -> int:
        """Buckets in one lane can share a script call and a subscriber connection."""
        return 0

    async def run(self, bucket: int, commands: Sequence[Command]) -> list[Any]:
        """Each command's reply, or the error that it alone got."""
        return await self._pipeline(bucket, commands)

    async def subscriber(self, bucket: int) -> AbstractConnection:
        """A connection of the caller's own to the bucket's primary, perhaps not yet opened."""

    async def info(self) -> list[dict[str, Any]]:
        """Each primary's INFO."""

    async def close(self) -> None: ...

    async def run_replicated(self, bucket: int, commands: Sequence[Command]) -> list[Any]:
        """Succeed only once the replicas have all that the commands wrote or saw."""
        # WAIT counts from its connection's last write, and the commands may have made none.
        mark = ("SET", key(bucket, "mark"), "")
        wait = ("WAIT", self.replicas, REPLICA_WAIT_MS)
        *replies, marked, copies = await self._pipeline(bucket, [*commands, mark, wait])
        if isinstance(marked, Exception):
            raise marked
        if isinstance(copies, Exception) or copies < self.replicas:
            raise TooFewReplicas(f"{self.replicas} were awaited, and WAIT said: {copies}")
        return replies

    async def _pipeline(self, bucket: int, commands: Sequence[Command]) -> list[Any]: ...


async def send(connection: AbstractConnection, commands: Sequence[Command]) -> None:
    # The client would look at each of a round's thousands of arguments thrice in Python.
    await connection.send_packed_command(b"".join(map(pack_command, commands)))  # type: ignore[arg-type]


async def converse(connection: AbstractConnection, commands: Sequence[Command]) -> list[Any]:
    await send(connection, commands)
    replies = []
    for _ in commands:
        try:
            replies.append(await connection.read_response())
        except ResponseError as error:
            if isinstance(error, DEMOTED):
                await connection.disconnect(nowait=True)
                raise
            replies.append(error)
    return replies


class PrimaryLink(Link):
    """One primary, named directly or found through Sentinel."""

    def __init__(self, client: Redis) -> None:
        self._client = client
        self._pool: Any = client.connection_pool
        self._seconds: float = self._pool.connection_kwargs["socket_timeout"]
        self._idle: list[AbstractConnection] = []
        self._subscribers: WeakSet[AbstractConnection] = WeakSet()

    async def subscriber(self, bucket: int) -> AbstractConnection:
        connection: AbstractConnection = self._pool.make_connection()
        self._subscribers.add(connection)
        try:
            # A replica would take the subscriptions, and the primary would not know to publish.
            await connection.connect()  # type: ignore[no-untyped-call]
            [replication] = await converse(connection, [("INFO", "replication")])
            if "role:slave" in str(replication):
                raise ReadOnlyError("it is a replica")
        except BaseException:
            await connection.disconnect(nowait=True)
            raise
        return connection

    async def reconnect(self) -> None:
        """The primary has been replaced. A round that is under way to the old one fails."""
        old, self._idle = self._idle, []
        for connection in (*old, *self._subscribers):
            await connection.disconnect(nowait=True)
        await self._pool.disconnect(inuse_connections=False)

    async def info(self) -> list[dict[str, Any]]:
        return [await self._client.info()]

    async def close(self) -> None:
        await self._drop_idle()
        await self._client.aclose(close_connection_pool=True)

    async def _pipeline(self, bucket: int, commands: Sequence[Command]) -> list[Any]:
        # On a quiet node each move pays for a whole round. So this spares it the pool's
        # bookkeeping, and the client's timer for the write and for each reply.
        idle = self._idle
        connection = idle.pop() if idle else self._pool.make_connection()
        try:
            if not await _is_ready(connection):
                await self._open(connection)
            async with asyncio.timeout(self._seconds):
                replies = await converse(connection, commands)
        except TimeoutError:
            raise RedisError(f"no answer in {self._seconds:g} s") from None
        except DEMOTED:
            await self.reconnect()  # The same address may lead to the new primary by now.
            raise
        finally:
            if idle is self._idle:
                idle.append(connection)  # The client closes one that failed in mid-round.
            else:
                await connection.disconnect(nowait=True)
        if idle is not self._idle:
            raise RedisError("the primary was replaced in mid-round")
        return replies

    async def _open(self, connection: AbstractConnection) -> None:
        await self._drop_idle()  # They may lead to a primary that has been replaced.
        connection.socket_timeout = self._seconds
        try:
            await connection.connect()  # type: ignore[no-untyped-call]
        except FAILURES as failure:
            socket = self._pool.connection_kwargs.get("path")
            if socket and _is_marked_full(Path(socket)):
                raise DiskFull("it will be started again once there is space") from failure
            raise
        connection.socket_timeout = None

    async def _drop_idle(self) -> None:
        while self._idle:
            await self._idle.pop().disconnect(nowait=True)


def _is_marked_full(socket: Path) -> bool:
    """By private/keeper.py."""
    return os.path.exists(socket.with_name("disk-full"))  # noqa: PTH110 (Path's may raise)


async def _is_ready(connection: AbstractConnection) -> bool:
    """Redis may have hung up since the last round."""
    if not connection.is_connected:
        return False
    with suppress(*FAILURES):
        if not await connection.can_read():
            return True
    await connection.disconnect(nowait=True)
    return False
