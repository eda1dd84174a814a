"""Changes to users and their devices, the names that accounts hold, and ways to sign in."""

import asyncio
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, msgpack

from gridhall.store.keys import GLOBAL, bucket_of, key
from gridhall.store.script import Scripts
from gridhall.store.users import digest, keys_of, news_key

MOST_DEVICES = 100
LINK_SECONDS = 10 * 60
GUESSES_REMEMBERED_MS = 15 * 60 * 1000


class Change(Struct, frozen=True, kw_only=True, omit_defaults=True):
    by: str | None = None
    """The device that asks, which must still be signed in."""
    expect: Mapping[str, str] | None = None
    fields: Mapping[str, str] | None = None
    """Both of `User`."""
    sign_in: str | None = None
    sign_out: str | None = None
    sign_out_others: bool = False
    erase: bool = False


class Device(Struct, frozen=True):
    id: str
    seen: int | None
    label: str


class Claim(NamedTuple):
    """On a name. It is made before its user is changed, so it may have come to nothing."""

    user: str
    time: int


class Guesses(NamedTuple):
    own: int
    ms_since_last: int
    for_name: int
    from_address: int


def _name(login: str) -> tuple[int, list[str]]:
    return bucket_of(login), [key(bucket_of(login), f"name:{login.encode().hex()}")]


def _link(code: str) -> tuple[int, list[str]]:
    return GLOBAL, [key(GLOBAL, f"link:{digest(code).hex()}")]


class Accounts:
    def __init__(self, scripts: Scripts) -> None:
        self._change = scripts("user_change", replicated=True)
        self._swap = scripts("swap", replicated=True)
        self._guess = scripts("guess")
        self._write = scripts("write", replicated=True)
        self._erase = scripts("erase", replicated=True)
        self._lookup = scripts("lookup")

    async def change(self, user: str, change: Change) -> bool:
        """Whether the user exists, was as expected, and so has been changed."""
        args = (user, msgpack.encode(change), MOST_DEVICES)
        return bool(await self._change(*keys_of(user), args))

    async def changed_since(self, bucket: int, time: int) -> list[tuple[str, str]]:
        """Each change's mark and user, in order."""
        news = await self._lookup(bucket, [news_key(bucket)], ("XRANGE", time, "+"))
        return [(mark.decode(), fields[1].decode()) for mark, fields in news]

    async def devices(self, user: str) -> list[Device]:
        bucket, (guest, devices, _) = keys_of(user)
        (first, label), flat = await asyncio.gather(
            self._lookup(bucket, [guest], ("HMGET", "token", "label")),
            self._lookup(bucket, [devices], ["HGETALL"]),
        )
        noted = {first[:16].hex(): (None, (label or b"").decode())} if first else {}
        noted.update(
            zip(map(bytes.decode, flat[::2]), map(msgpack.decode, flat[1::2]), strict=True)
        )
        return [Device(device, *about) for device, about in noted.items()]

    async def claim_on(self, login: str) -> Claim | None:
        stored = await self._lookup(*_name(login), ["GET"])
        return msgpack.decode(stored, type=Claim) if stored else None

    async def swap_claim(self, login: str, old: Claim | None, new: Claim | None) -> bool:
        packed = [msgpack.encode(each) if each else b"" for each in (old, new)]
        return bool(await self._swap(*_name(login), packed))

    async def offer_link(self, code: str, user: str, device: str) -> None:
        await self._write(*_link(code), ("SET", f"{user} {device}", "EX", LINK_SECONDS))

    async def take_link(self, code: str) -> list[str] | None:
        """The user and the device that offered it. The code is then used up."""
        offer: bytes | None = await self._erase(*_link(code), ["GETDEL"])
        return offer.decode().split() if offer else None

    async def guesses(self, guesser: str, name: str, address: str, one_more: bool) -> Guesses:
        keys = [key(GLOBAL, f"guesses:{each}") for each in (guesser, name, address)]
        return Guesses(*await self._guess(GLOBAL, keys, (int(one_more), GUESSES_REMEMBERED_MS)))
