"""Every key that gridhall has in Redis, as plain values. Redis's own DUMP would tie a backup to
the version that made it.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any, NamedTuple

from gridhall.runtime.settings import MIB
from gridhall.store.keys import BUCKETS, FORMAT_KEY, GLOBAL, RESTORING, key
from gridhall.store.script import Argument, Scripts

BYTES_AT_ONCE = 16 * MIB
"""Redis does nothing else meanwhile. A store that is no larger is read at one moment."""
VALUES_AT_ONCE = 1000

# The heartbeat comes first, so that a restored store's outage covers every room's wait.
_ORDER = (GLOBAL, *range(BUCKETS))
_WRITE = {b"string": "SET", b"hash": "HSET", b"zset": "ZADD", b"set": "SADD", b"list": "RPUSH"}


class Key(NamedTuple):
    name: bytes
    type: bytes
    expires: int
    """In milliseconds since 1970, or -1."""
    values: list[Any]


class Backups:
    def __init__(self, scripts: Scripts) -> None:
        self._read = scripts("backup")
        self._write = scripts("restore")
        self._clear = scripts("restore_clear")
        self._lookup = scripts("lookup")

    async def read(self, used_bytes: int) -> AsyncIterator[tuple[int, list[Key]]]:
        """Each bucket as of one moment, so a room agrees with itself and with its indexes."""
        at_once = max(1, len(_ORDER) * BYTES_AT_ONCE // max(1, used_bytes))
        for start in range(0, len(_ORDER), at_once):
            buckets = _ORDER[start : start + at_once]
            replies = await asyncio.gather(*(self._read(each, _all(each)) for each in buckets))
            for bucket, reply in zip(buckets, replies, strict=True):
                yield bucket, [Key(*each) for each in reply]

    async def begin_restore(self) -> bool:
        """Says whether the store is empty. What an unfinished restore has left is cleared."""
        if await self._lookup(GLOBAL, [FORMAT_KEY], ["GET"]) == RESTORING:
            for bucket in _ORDER:
                await self._clear(bucket, _all(bucket))
            return True
        for bucket in _ORDER:
            if await self._read(bucket, _all(bucket), ["1"]):
                return False
        return bool(await self._write(GLOBAL, [FORMAT_KEY], ["SETNX", RESTORING]))

    async def restore(self, bucket: int, keys: Sequence[Key]) -> None:
        writes = (
            self._write(bucket, [each.name], command)  # type: ignore[list-item]
            for each in keys
            for command in _commands(each)
        )
        await asyncio.gather(*writes)

    async def end_restore(self, stored_format: int) -> None:
        await self._write(GLOBAL, [FORMAT_KEY], ["SET", stored_format])

    async def stored_format(self) -> int:
        return int(await self._lookup(GLOBAL, [FORMAT_KEY], ["GET"]) or 1)


def _all(bucket: int) -> list[str]:
    return [key(bucket, "*")]


def _commands(stored: Key) -> Iterator[Sequence[Argument]]:
    if stored.type == b"stream":
        yield from (("XADD", stamp, *fields) for stamp, fields in stored.values)
    else:
        # Redis gives each member before its score, and takes them the other way round.
        values = stored.values[::-1] if stored.type == b"zset" else stored.values
        for start in range(0, len(values), VALUES_AT_ONCE):
            yield (_WRITE[stored.type], *values[start : start + VALUES_AT_ONCE])
    if stored.expires >= 0:
        yield ("PEXPIREAT", stored.expires)
