"""The way to a cluster of Redis primaries."""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.asyncio import RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisClusterException

from gridhall.store.keys import key
from gridhall.store.link import Command, Link, converse


class ClusterLink(Link):
    def __init__(self, client: RedisCluster) -> None:
        self._client = client

    def lane(self, bucket: int) -> int:
        return bucket

    async def run(self, bucket: int, commands: Sequence[Command]) -> list[Any]:
        # One by one, so that the client can follow a slot that is moving.
        running = (self._client.execute_command(*command) for command in commands)
        return list(await asyncio.gather(*running, return_exceptions=True))

    async def subscriber(self, bucket: int) -> AbstractConnection:
        node = await self._primary(bucket)
        return node.connection_class(**node.connection_kwargs)

    async def info(self) -> list[dict[str, Any]]:
        await self._client.initialize()
        return [await node.execute_command("INFO") for node in self._client.get_primaries()]

    async def close(self) -> None:
        await self._client.aclose()

    async def _pipeline(self, bucket: int, commands: Sequence[Command]) -> list[Any]:
        node = await self._primary(bucket)
        connection = node.acquire_connection()
        try:
            return await converse(connection, commands)
        finally:
            node.release(connection)

    async def _primary(self, bucket: int) -> ClusterNode:
        # Only commands that go through the client make it notice a slot that has moved.
        mark = key(bucket, "mark")
        await self._client.exists(mark)
        node = self._client.get_node_from_key(mark)
        if node is None:
            raise RedisClusterException(f"no primary serves bucket {bucket}")
        return node
