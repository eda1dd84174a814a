"""Lua scripts, called in batches.

A round trip to Redis costs more than all the rest of a move. So the calls that become ready while
one batch is under way leave together as the next, and lua/batch.lua takes them apart again.
"""

import asyncio
import hashlib
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from importlib.resources import files
from typing import Any, TypeAlias

from redis.exceptions import NoScriptError, ResponseError

from gridhall.store.link import FAILURES, Link, refusal_for

Argument: TypeAlias = bytes | str | int
Call: TypeAlias = tuple[Sequence[str], Sequence[Argument], "asyncio.Future[Any]"]

MAX_BATCH = 500
"""Redis does nothing else while a script runs."""

logger = logging.getLogger(__name__)


def _source(name: str) -> str:
    return (files(__package__) / "lua" / f"{name}.lua").read_text(encoding="utf-8")


class Script:
    def __init__(
        self,
        link: Link,
        name: str,
        observe: Callable[[list[Any], float], None] | None = None,
        replicated: bool = False,
    ) -> None:
        """`observe` is told each batch's results, and how many seconds they took.

        A `replicated` script waits for as many replicas as the operator has asked for.
        """
        self._link = link
        self._replicated = replicated and link.replicas > 0
        self._observe = observe
        self._name = name
        self._source = _source(name) + _source("batch")
        self._sha = hashlib.sha1(self._source.encode(), usedforsecurity=False).hexdigest()
        self._waiting: dict[int, deque[Call]] = {}
        self._senders: dict[int, asyncio.Task[None]] = {}

    def __call__(
        self, bucket: int, keys: Sequence[str], args: Sequence[Argument] = ()
    ) -> "asyncio.Future[Any]":
        """Run the script's `run(keys, args)`. The future fails with a `Refusal`."""
        loop = asyncio.get_running_loop()
        lane = self._link.lane(bucket)
        waiting = self._waiting.get(lane)
        if waiting is None:
            waiting = self._waiting[lane] = deque()
            self._senders[lane] = loop.create_task(self._drain(bucket, lane, waiting))
        reply = loop.create_future()
        waiting.append((keys, args, reply))
        return reply

    async def _drain(self, bucket: int, lane: int, waiting: deque[Call]) -> None:
        try:
            while waiting:
                batch = [waiting.popleft() for _ in range(min(len(waiting), MAX_BATCH))]
                try:
                    self._settle(batch, await self._send(bucket, batch))
                except FAILURES as failure:
                    # Those behind would each wait out the same timeout, so they fail too.
                    for _, _, reply in (*batch, *waiting):
                        if not reply.done():
                            reply.set_exception(refusal_for(failure))
                    waiting.clear()
        finally:
            del self._waiting[lane], self._senders[lane]

    async def _send(self, bucket: int, batch: list[Call]) -> list[Any]:
        all_keys: list[str] = []
        all_args: list[Argument] = []
        for keys, args, _ in batch:
            all_keys += keys
            all_args += (len(keys), len(args), *args)
        operands = (len(all_keys), *all_keys, *all_args)
        started = time.monotonic()
        try:
            results: list[Any] = await self._run(bucket, ("EVALSHA", self._sha, *operands))
        except NoScriptError:
            results = await self._run(bucket, ("EVAL", self._source, *operands))
        if self._observe:
            self._observe(results, time.monotonic() - started)
        return results

    def _run(self, bucket: int, command: Sequence[Any]) -> Awaitable[Any]:
        if self._replicated:
            return self._link.run_replicated(bucket, command)
        return self._link.run(command)

    def _settle(self, batch: list[Call], results: list[Any]) -> None:
        for (keys, _, reply), result in zip(batch, results, strict=True):
            if reply.done():
                continue
            if isinstance(result, ResponseError):
                logger.error("%s.lua failed on %s: %s", self._name, keys[0], result)
                reply.set_exception(refusal_for(result))
            else:
                reply.set_result(result)
