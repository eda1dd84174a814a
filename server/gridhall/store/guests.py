"""What every user has from their first visit: a name, a token, and the rooms that they play in."""

import asyncio
from collections.abc import Collection, Iterable

from gridhall.store.keys import RoomKeys, bucket_of, key
from gridhall.store.logs import highest, scored
from gridhall.store.script import Argument, Scripts
from gridhall.store.users import User, device_of, digest, keys_of, user_of

PASSER_BY_SECONDS = 30 * 24 * 3600
"""How long after their last visit a guest who never played is forgotten."""
ROOMS_REMEMBERED = 500
"""Of each kind, for a guest. An account keeps them all."""
WATCHED_REMEMBERED = 64
WATCHED_SECONDS = 7 * 24 * 3600


def _guest(user: str) -> tuple[int, str]:
    bucket = bucket_of(user)
    return bucket, key(bucket, f"guest:{user}")


def _rooms(user: str, kind: str) -> str:
    return key(bucket_of(user), f"rooms-of:{user}:{kind}")


def _watched(user: str) -> str:
    return key(bucket_of(user), f"watched:{user}")


def _visit_of(user: str, kind: str, code: str, now: int) -> tuple[int, list[str], list[Argument]]:
    bucket, guest = _guest(user)
    return bucket, [guest, _rooms(user, kind)], [code, now, ROOMS_REMEMBERED]


class Guests:
    def __init__(self, scripts: Scripts) -> None:
        self._add = scripts("guest_add", replicated=True)
        self._visit = scripts("guest_visit")
        self._room = scripts("guest_room")
        self._watch = scripts("guest_watch")
        self._erase = scripts("erase")
        self._lookup = scripts("lookup")

    async def add(self, token: str, name: str, label: str = "") -> None:
        bucket, guest = _guest(user_of(token))
        await self._add(bucket, [guest], (digest(token), name, PASSER_BY_SECONDS, label))

    async def visit(self, token: str, new_name: str = "", label: str = "") -> User | None:
        """The user, after any change of a guest's name, or None if the token is unknown."""
        user = user_of(token)
        args = (user, digest(token), device_of(token), label, new_name, PASSER_BY_SECONDS)
        flat = await self._visit(*keys_of(user), args)
        return User.of(flat) if flat else None

    async def read(self, user: str) -> User | None:
        bucket, guest = _guest(user)
        flat = await self._lookup(bucket, [guest], ["HGETALL"])
        return User.of(flat) if flat else None

    async def names(self, users: Collection[str]) -> dict[str, str]:
        """The names of those who are known."""
        reads = (self._lookup(bucket, [at], ("HGET", "name")) for bucket, at in map(_guest, users))
        names = await asyncio.gather(*reads)
        return {user: name.decode() for user, name in zip(users, names, strict=True) if name}

    async def remember_room(self, user: str, kind: str, code: str, now: int) -> None:
        await self._room(*_visit_of(user, kind, code, now))

    def remember_room_soon(self, user: str, kind: str, code: str, now: int) -> None:
        """Nobody waits for this, or learns if it fails."""
        self._room.call(*_visit_of(user, kind, code, now))

    async def forget_room(self, user: str, kinds: Iterable[str], code: str) -> None:
        await self._erase(bucket_of(user), [_rooms(user, kind) for kind in kinds], ("ZREM", code))

    def remember_watching_soon(self, user: str, code: str, now: int) -> None:
        args = (code, now, WATCHED_REMEMBERED, WATCHED_SECONDS)
        self._watch.call(bucket_of(user), [_watched(user)], args)

    async def has_been_in(self, user: str, kinds: Iterable[str], code: str) -> bool:
        lists = [_watched(user), *(_rooms(user, kind) for kind in kinds)]
        reads = (self._lookup(bucket_of(user), [each], ("ZSCORE", code)) for each in lists)
        return any(await asyncio.gather(*reads))

    async def rooms_since(
        self, user: str, kind: str, time: int, most: int
    ) -> list[tuple[str, int]]:
        """Codes and times of the last visit, earliest first."""
        args = ("ZRANGE", time, "+inf", "BYSCORE", "LIMIT", 0, most, "WITHSCORES")
        return scored(await self._lookup(bucket_of(user), [_rooms(user, kind)], args))

    async def forget_rooms(self, user: str, kinds: Iterable[str]) -> None:
        await self._erase(bucket_of(user), [_rooms(user, kind) for kind in kinds], ["UNLINK"])

    async def rooms(self, user: str, kinds: Iterable[str], most: int) -> list[str]:
        """The guest's rooms, last visited first. Those found to have expired are forgotten."""
        bucket, lists = bucket_of(user), [_rooms(user, kind) for kind in kinds]
        while True:
            reads = (self._lookup(bucket, [each], highest(most)) for each in lists)
            tops = zip(lists, await asyncio.gather(*reads), strict=True)
            visits = [(time, code, each) for each, top in tops for code, time in scored(top)]
            rooms = {RoomKeys(code): each for _, code, each in sorted(visits, reverse=True)[:most]}
            checks = (self._lookup(room.bucket, [room.head], ["EXISTS"]) for room in rooms)
            found = await asyncio.gather(*checks)
            if all(found):
                return [room.code for room in rooms]
            gone = [room for room, exists in zip(rooms, found, strict=True) if not exists]
            await asyncio.gather(*(self._erase(bucket, [rooms[r]], ("ZREM", r.code)) for r in gone))
