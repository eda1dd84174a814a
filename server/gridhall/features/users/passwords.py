"""Hashing passwords away from the event loop, and slowing those who guess them."""

import asyncio
import hmac
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import ceil
from typing import Annotated, TypeAlias

from msgspec import Meta

from gridhall.features.users import hashing
from gridhall.net.router import Caller
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.runtime.pool import Pools
from gridhall.store.accounts import Accounts, Guesses
from gridhall.wire.refusal import Refusal

SHORTEST, LONGEST = 8, 256
FREE_GUESSES = 5
LONGEST_WAIT_SECONDS = 30
MANY_FOR_A_NAME, MANY_FROM_AN_ADDRESS = 20, 100
PAUSE_SECONDS = 0.25
MOST_WAITING = 100
"""From one address."""
MOST_ADDRESSES = 1024
"""That wait at once."""

Secret: TypeAlias = Annotated[str, Meta(max_length=LONGEST)]


def seconds_to_wait(guesses: Guesses) -> float:
    """Only one's own mistakes make one wait. Those of others only make them count for more."""
    if not guesses.own:
        return 0
    is_besieged = guesses.for_name > MANY_FOR_A_NAME or guesses.from_address > MANY_FROM_AN_ADDRESS
    beyond = guesses.own - (1 if is_besieged else FREE_GUESSES)
    wait: int = min(2 ** min(beyond + 1, 10), LONGEST_WAIT_SECONDS) if beyond >= 0 else 0
    return max(wait - guesses.ms_since_last / 1000, 0)


def require_strong(password: str) -> None:
    if len(password) < SHORTEST:
        raise Refusal("bad_request", "A password needs {least} characters or more.", least=SHORTEST)


class Passwords:
    def __init__(self, accounts: Accounts, heartbeat: Heartbeat, pools: Pools) -> None:
        self._accounts = accounts
        self._heartbeat = heartbeat
        self._pool = pools.add(1, MOST_ADDRESSES)
        self._turns: dict[bytes, asyncio.Lock] = {}
        self._waiting = Counter[bytes]()

    async def hash(self, password: str) -> str:
        return await self._pool.run(hashing.hashed, password)

    async def verify(self, hashed: str, password: str) -> bool:
        return await self._pool.run(hashing.matches, hashed, password)

    def proof_for(self, login: str) -> str:
        """What a browser keeps to show that it has been signed in under this name."""
        return self._mac(f"proof {login}")

    @asynccontextmanager
    async def turn(self, caller: Caller) -> AsyncIterator[None]:
        """Addresses take turns at hashing, so that a flood from one delays no other."""
        address = caller.quota.address
        if self._waiting[address] >= MOST_WAITING:
            raise Refusal("rate_limited", "The server has too much work queued. Try again shortly.")
        self._waiting[address] += 1
        caller.waits_in_line = True
        try:
            async with self._turns.setdefault(address, asyncio.Lock()):
                if caller.closed:
                    raise Refusal("cancelled", "The work was stopped.")
                yield
        finally:
            self._waiting[address] -= 1
            if not self._waiting[address]:
                del self._waiting[address], self._turns[address]

    @asynccontextmanager
    async def guess(self, caller: Caller, login: str, proof: str = "") -> AsyncIterator[None]:
        """A turn in which `unauthorized` and `wrong_password` count as a wrong guess."""
        address = f"address {caller.quota.address.hex()}"
        is_known = hmac.compare_digest(proof.encode(), self.proof_for(login).encode())
        place = caller.token if caller.user else "known" if is_known else address
        counters = self._mac(f"{place} {login}"), self._mac(f"name {login}"), self._mac(address)
        async with self.turn(caller):
            so_far = await self._accounts.guesses(*counters, one_more=False)
            if wait := seconds_to_wait(so_far):
                raise Refusal(
                    "rate_limited", "Too many wrong tries. Wait {seconds} s.", seconds=ceil(wait)
                )
            try:
                yield
            except Refusal as refusal:
                if refusal.code in ("unauthorized", "wrong_password"):
                    await self._accounts.guesses(*counters, one_more=True)
                    if so_far.from_address > MANY_FROM_AN_ADDRESS:
                        await asyncio.sleep(PAUSE_SECONDS)
                raise

    def _mac(self, text: str) -> str:
        return hmac.digest(self._heartbeat.secret, f"guess {text}".encode(), "sha256")[:16].hex()
