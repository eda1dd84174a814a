"""The way to Redis: one server, a Sentinel group or a cluster."""

from collections.abc import Sequence
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import OutOfMemoryError, RedisClusterException, RedisError

from gridhall.refusal import Refusal

FAILURES = (RedisError, RedisClusterException, OSError)


def refusal_for(failure: BaseException) -> Refusal:
    if isinstance(failure, OutOfMemoryError):
        refusal = Refusal("storage_full", "The server's storage is full, so nothing was changed.")
    else:
        refusal = Refusal("unavailable", "The server cannot reach its storage. Try again shortly.")
    refusal.__cause__ = failure
    return refusal


class Link:
    """A single primary, whether it is named directly or found through Sentinel."""

    def __init__(self, client: Redis) -> None:
        self._client = client

    def lane(self, bucket: int) -> int:
        """Buckets in one lane can share a script call and a subscriber connection."""
        return 0

    async def run(self, bucket: int, command: Sequence[Any]) -> Any:
        return await self._client.execute_command(*command)  # type: ignore[no-untyped-call]

    async def subscriber(self, bucket: int) -> AbstractConnection:
        """A connection of the caller's own to the bucket's primary, not yet opened."""
        return self._client.connection_pool.make_connection()  # type: ignore[no-untyped-call,no-any-return]

    async def info(self, section: str) -> list[dict[str, Any]]:
        """Each primary's INFO."""
        return [await self._client.info(section)]

    async def close(self) -> None:
        await self._client.aclose(close_connection_pool=True)
