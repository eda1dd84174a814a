"""Lua scripts, called in batches.

A round trip to Redis costs more than all the rest of a move, and so does a sync of its disk. So
whatever becomes ready while one round is under way leaves together as the next: one pipeline, with
one command for each script. lua/batch.lua takes a command's calls apart again.
"""

import asyncio
import hashlib
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files
from typing import Any, TypeAlias

from msgspec import msgpack
from redis.exceptions import NoScriptError, RedisError

from gridhall.store.failures import FAILURES, refusal_for
from gridhall.store.keys import GLOBAL
from gridhall.store.link import Command, Link
from gridhall.wire.refusal import Refusal

Argument: TypeAlias = bytes | str | int
Then: TypeAlias = Callable[[Any], None]
Observer: TypeAlias = Callable[[list[Any], float], None]
Call: TypeAlias = tuple[Sequence[str], Sequence[Argument], Then | None]

MAX_BATCH = 500
"""Redis does nothing else while a script runs."""

logger = logging.getLogger(__name__)


def _source(name: str) -> str:
    return (files(__package__) / "lua" / f"{name}.lua").read_text(encoding="utf-8")


class Scripts:
    """Makes scripts that share their rounds."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._lanes: dict[tuple[int, bool], _Lane] = {}
        self.barred = False
        """While true, every call is refused."""

    def __call__(
        self, name: str, observe: Observer | None = None, replicated: bool = False
    ) -> "Script":
        """`observe` is told each batch's results, and how many seconds they took.

        A `replicated` script waits for as many replicas as the operator has asked for.
        """
        replicated &= self._link.replicas > 0
        return Script(name, [self._lane(each, replicated) for each in range(GLOBAL + 1)], observe)

    def _lane(self, bucket: int, replicated: bool) -> "_Lane":
        place = (self._link.lane(bucket), replicated)
        if place not in self._lanes:
            self._lanes[place] = _Lane(self, self._link, bucket, replicated)
        return self._lanes[place]


class Script:
    def __init__(self, name: str, lanes: list["_Lane"], observe: Observer | None) -> None:
        self.name = name
        self.source = _source(name) + _source("batch")
        self.sha = hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()
        self.observe = observe
        self._lanes = lanes
        self._new_future = asyncio.get_running_loop().create_future

    def __call__(
        self, bucket: int, keys: Sequence[str], args: Sequence[Argument] = ()
    ) -> "asyncio.Future[Any]":
        """Run the script's `run(keys, args)`. The future fails with a `Refusal`."""
        reply = self._new_future()
        self.call(bucket, keys, args, partial(resolve, reply))
        return reply

    def call(
        self, bucket: int, keys: Sequence[str], args: Sequence[Argument], then: Then | None = None
    ) -> None:
        """The same without a future: `then` is given the result, or the `Refusal`."""
        lane = self._lanes[bucket]
        lane.waiting[self].append((keys, args, then))
        if lane.sender is None:
            lane.sender = asyncio.create_task(lane.drain())


class _Lane:
    def __init__(self, scripts: Scripts, link: Link, bucket: int, replicated: bool) -> None:
        self._scripts = scripts
        self._run = partial(link.run_replicated if replicated else link.run, bucket)
        self.waiting: defaultdict[Script, list[Call]] = defaultdict(list)
        self.sender: asyncio.Task[None] | None = None

    async def drain(self) -> None:
        try:
            while self.waiting:
                batches = self._take_round()
                try:
                    await self._send(batches)
                except Exception as failure:
                    if not isinstance(failure, FAILURES):
                        logger.exception("failed on a round to Redis")
                    # Those behind would each wait out the same timeout, so they fail too.
                    behind, self.waiting = self.waiting, defaultdict(list)
                    for calls in (*batches.values(), *behind.values()):
                        _deliver(calls, [refusal_for(failure) for _ in calls])
        finally:
            self.sender = None

    def _take_round(self) -> dict[Script, list[Call]]:
        waiting, self.waiting = self.waiting, defaultdict(list)
        for script, calls in waiting.items():
            if len(calls) > MAX_BATCH:
                self.waiting[script] = calls[MAX_BATCH:]
                del calls[MAX_BATCH:]
        return waiting

    async def _send(self, batches: dict[Script, list[Call]]) -> None:
        """Each batch is taken out of `batches` once it has been answered."""
        if self._scripts.barred:
            raise RedisError("the stored format is too new")
        started = time.monotonic()
        replies = await self._run(
            [_command("EVALSHA", script.sha, calls) for script, calls in batches.items()]
        )
        for (script, calls), reply in zip(list(batches.items()), replies, strict=True):
            if isinstance(reply, NoScriptError):
                [reply] = await self._run([_command("EVAL", script.source, calls)])
            del batches[script]
            if isinstance(reply, Exception):
                _deliver(calls, [refusal_for(reply) for _ in calls])
                continue
            if script.observe:
                script.observe(reply, time.monotonic() - started)
            for place, result in enumerate(reply):
                if isinstance(result, Exception):
                    logger.error("%s.lua failed on %s: %s", script.name, calls[place][0][0], result)
                    reply[place] = refusal_for(result)
            _deliver(calls, reply)


def _command(name: str, script: str, calls: list[Call]) -> Command:
    all_keys: list[Argument] = []
    all_args: list[Argument] = []
    counts: list[int] = []
    for keys, args, _ in calls:
        all_keys += keys
        all_args += args
        counts += (len(keys), len(args))
    return (name, script, len(all_keys), *all_keys, msgpack.encode(counts), *all_args)


def _deliver(calls: list[Call], results: list[Any]) -> None:
    for (_, _, then), result in zip(calls, results, strict=True):
        try:
            if then:
                then(result)
        except Exception:
            logger.exception("could not deliver a result from Redis")


def resolve(future: "asyncio.Future[Any]", result: Any) -> None:
    if future.done():
        return
    if isinstance(result, Refusal):
        future.set_exception(result)
    else:
        future.set_result(result)
