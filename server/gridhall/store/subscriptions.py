"""Rooms' pub/sub channels.

redis-py's own client resubscribes in silence after a lost connection. A room must know, since it
may have missed something, so this one reads the connection itself.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import PubSubError

from gridhall.runtime.tasks import cancel_and_wait
from gridhall.store.entry import Entry, decode_entry
from gridhall.store.failures import FAILURES
from gridhall.store.keys import RoomKeys
from gridhall.store.link import Command, Link, send
from gridhall.store.node_messages import NODE_MESSAGE, NodeMessage, decode_node_message

ENTRY = b"e"
PING_SECONDS = 1.0
RETRY_SECONDS = 0.2
GATHER_SECONDS = 0.02
"""When rooms come and go quickly, their subscriptions change together."""

logger = logging.getLogger(__name__)


class Listener(Protocol):
    def on_entry(self, entry: Entry) -> None: ...

    def on_node_message(self, message: NodeMessage) -> None: ...

    def resync(self) -> None:
        """Something may have happened unheard. Called whenever the subscription takes effect."""


class Subscriptions:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._feeds: dict[int, _Feed] = {}

    def add(self, room: RoomKeys, listener: Listener) -> "Subscription":
        lane = self._link.lane(room.bucket)
        if lane not in self._feeds:
            self._feeds[lane] = _Feed(self._link, room.bucket)
        feed, channel = self._feeds[lane], room.head
        feed.subscriptions[channel] = subscription = Subscription(feed, channel, listener)
        feed.review(channel)
        return subscription

    async def close(self) -> None:
        await cancel_and_wait([feed.task for feed in self._feeds.values()])


@dataclass(slots=True, eq=False)
class Subscription:
    _feed: "_Feed"
    _channel: str
    listener: Listener
    active: bool = False

    def cancel(self) -> None:
        del self._feed.subscriptions[self._channel]
        self._feed.review(self._channel)


class _Feed:
    """One subscriber connection, opened again whenever it fails."""

    def __init__(self, link: Link, bucket: int) -> None:
        self._link = link
        self._bucket = bucket
        self.subscriptions: dict[str, Subscription] = {}
        self._changed: set[str] = set()
        self._leaving: list[str] = []
        self._has_changes = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    def review(self, channel: str) -> None:
        self._changed.add(channel)
        self._has_changes.set()

    async def _run(self) -> None:
        while True:
            try:
                await self._listen(await self._link.subscriber(self._bucket))
            except* FAILURES as failures:
                logger.debug("lost a subscriber connection: %r", failures.exceptions[0])
            for subscription in self.subscriptions.values():
                subscription.active = False
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, connection: AbstractConnection) -> None:
        try:
            await connection.connect()  # type: ignore[no-untyped-call]
            self._changed = set(self.subscriptions)
            self._leaving.clear()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._write(connection))
                while True:
                    self._receive(await connection.read_response())
        finally:
            await connection.disconnect(nowait=True)

    async def _write(self, connection: AbstractConnection) -> None:
        while True:
            # The answer to PING keeps the read from timing out, unless Redis is really gone.
            commands: list[Command] = [(b"PING",)]
            for channel in self._changed:
                if channel in self.subscriptions:
                    commands.append((b"SSUBSCRIBE", channel))
                else:
                    commands.append((b"SUNSUBSCRIBE", channel))
                    self._leaving.append(channel)
            self._changed = set()
            self._has_changes.clear()
            await send(connection, commands)
            _heed_cancellation()
            await asyncio.sleep(GATHER_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS):
                    await self._has_changes.wait()

    def _receive(self, reply: object) -> None:
        match reply:
            case [b"smessage", bytes(channel), bytes(message)]:
                if subscription := self.subscriptions.get(channel.decode()):
                    _deliver(message, subscription.listener)
            case [b"ssubscribe", bytes(channel), _]:
                if subscription := self.subscriptions.get(channel.decode()):
                    subscription.active = True
                    subscription.listener.resync()
            case [b"sunsubscribe", bytes(channel), _]:
                if channel.decode() not in self._leaving:
                    raise PubSubError("the channel's slot has moved to another shard")
                self._leaving.remove(channel.decode())


def _heed_cancellation() -> None:
    """redis-py writes under `wait_for`, which on Python 3.11 can swallow a cancellation.

    A task group cancels each of its tasks only once.
    """
    task = asyncio.current_task()
    if task and task.cancelling():
        raise asyncio.CancelledError


def _deliver(message: bytes, listener: Listener) -> None:
    try:
        if message.startswith(ENTRY):
            listener.on_entry(decode_entry(message[1:]))
        elif message.startswith(NODE_MESSAGE):
            listener.on_node_message(decode_node_message(message[1:]))
        else:
            listener.resync()
    except Exception:
        # One room's trouble must not deafen the others on this connection.
        logger.exception("could not deliver a message from Redis")
