"""Guests: a name, the hash of a secret token, and the rooms that they have played in."""

import asyncio
import hashlib
from base64 import b32encode
from collections.abc import Collection

from gridhall.store.keys import bucket_of, key
from gridhall.store.link import Link
from gridhall.store.logs import scored
from gridhall.store.script import Script

PASSER_BY_SECONDS = 30 * 24 * 3600
"""How long after their last visit a guest who never played is forgotten."""
ROOMS_REMEMBERED = 500


def _hash(token: str) -> bytes:
    # Tokens are long and random, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).digest()


def user_of(token: str) -> str:
    """The public id, from which the token cannot be worked out."""
    return b32encode(_hash(token)[:10]).decode().lower()


def _keys(user: str) -> tuple[int, str, str]:
    bucket = bucket_of(user)
    return bucket, key(bucket, f"guest:{user}"), key(bucket, f"rooms-of:{user}")


class Guests:
    def __init__(self, link: Link) -> None:
        self._add = Script(link, "guest_add", replicated=True)
        self._visit = Script(link, "guest_visit")
        self._name = Script(link, "guest_name")
        self._room = Script(link, "guest_room")
        self._range = Script(link, "range")

    async def add(self, token: str, name: str) -> None:
        bucket, guest, _ = _keys(user_of(token))
        await self._add(bucket, [guest], (_hash(token), name, PASSER_BY_SECONDS))

    async def visit(self, token: str, new_name: str = "") -> str | None:
        """The guest's name, after any change, or None if the token is unknown."""
        bucket, guest, _ = _keys(user_of(token))
        name = await self._visit(bucket, [guest], (_hash(token), new_name, PASSER_BY_SECONDS))
        return None if name is None else str(name, "utf-8")

    async def names(self, users: Collection[str]) -> dict[str, str]:
        """The names of those who are known."""
        names = await asyncio.gather(
            *(self._name(bucket, [guest]) for bucket, guest, _ in map(_keys, users))
        )
        return {user: name.decode() for user, name in zip(users, names, strict=True) if name}

    async def remember_room(self, user: str, code: str, now: int) -> None:
        bucket, guest, rooms = _keys(user)
        await self._room(bucket, (guest, rooms), (code, now, ROOMS_REMEMBERED))

    async def rooms(self, user: str) -> list[str]:
        """The guest's rooms, last visited first. Some may have expired."""
        bucket, _, rooms = _keys(user)
        return [code for code, _ in scored(await self._range(bucket, [rooms], ("+inf", -1)))]
