"""This node's connections by user, kept in step with what is stored of them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from gridhall.net.router import Caller, Fields
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.store.accounts import Change
from gridhall.store.keys import BUCKETS
from gridhall.store.store import Store
from gridhall.store.users import User, device_of, user_of
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

SIGNED_OUT = 4001
"""The close code of a connection whose token no longer counts."""
TRY_AGAIN = 1013
FOLLOW_SECONDS = 1.0
OVERLAP_MS = 5000
"""News is read from a little earlier, since a cluster's shards have a clock each."""


def unknown_token() -> Refusal:
    return Refusal("unauthorized", "This server does not know that token.")


def about(record: User) -> Fields:
    """What a user is told of themselves."""
    rights = {"account": record.login, "moderator": record.moderator, "muted": record.muted}
    flags = {name: bool(value) for name, value in rights.items()}
    return {"name": record.name, **flags, "ignored": record.ignored}


def take_on(caller: Caller, record: User) -> None:
    was_called, caller.name = caller.name, record.name
    caller.account, caller.muted = bool(record.login), bool(record.muted)
    for room in caller.joined if was_called != record.name else ():
        room.resync()


@dataclass(eq=False)
class Sessions:
    store: Store
    heartbeat: Heartbeat
    _by_user: dict[str, tuple[Caller, ...]] = field(default_factory=dict)
    _read: dict[int, tuple[int, set[tuple[str, str]]]] = field(default_factory=dict)
    """For each bucket, when its news was last read, and what it was."""
    _started: int = 0

    def add(self, caller: Caller, token: str, user: str) -> None:
        """Before the token is looked up, so that no sign-out can fall between the two."""
        if not caller.closed:
            caller.token = token
            self._by_user[user] = (*self._by_user.get(user, ()), caller)

    def remove(self, caller: Caller) -> None:
        user = user_of(caller.token)
        if others := tuple(each for each in self._by_user.pop(user, ()) if each is not caller):
            self._by_user[user] = others

    async def change(self, caller: Caller, change: Change) -> None:
        """Change the caller's own user."""
        if not await self.store.accounts.change(caller.user, change):
            raise Refusal("stale", "Your account has just been changed elsewhere. Try again.")
        await self.refresh(caller.user)

    @asynccontextmanager
    async def leaving(self, caller: Caller) -> AsyncIterator[None]:
        """For work that signs the caller out. It is hung up on after its answer, not before."""
        self.remove(caller)
        farewell = TRY_AGAIN, "connect again"  # After a failure, the next hello tells.
        try:
            yield
            farewell = SIGNED_OUT, "signed out"
        finally:
            asyncio.get_running_loop().call_soon(caller.hang_up, *farewell)

    async def refresh(self, user: str) -> None:
        if not (callers := self._by_user.get(user)):
            return
        reads = self.store.guests.read(user), self.store.accounts.devices(user)
        record, devices = await asyncio.gather(*reads)
        signed_in = {device.id for device in devices}
        for caller in callers:
            if record and not record.banned and device_of(caller.token) in signed_in:
                if caller.user:
                    take_on(caller, record)
                    caller.send(encode({"type": "user", **about(record)}), False)
            elif caller in self._by_user.get(user, ()) and caller.user:
                caller.hang_up(SIGNED_OUT, "signed out")

    async def follow(self) -> None:
        """Take in the changes that other nodes and the operator have made."""
        self._started = self._started or self.heartbeat.now()
        if self._by_user:
            await asyncio.gather(*map(self._follow, range(BUCKETS)))

    async def _follow(self, bucket: int) -> None:
        now, (then, known) = self.heartbeat.now(), self._read.get(bucket, (self._started, set()))
        news = set(await self.store.accounts.changed_since(bucket, then - OVERLAP_MS))
        await asyncio.gather(*map(self.refresh, {user for _, user in news - known}))
        self._read[bucket] = now, news
