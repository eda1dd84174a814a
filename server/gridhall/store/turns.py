"""The rooms that each user is to find when they next come: slow games and challenges."""

from gridhall.store.keys import bucket_of, key
from gridhall.store.logs import highest, scored
from gridhall.store.script import Scripts


def _of(user: str) -> tuple[int, list[str]]:
    return bucket_of(user), [key(bucket_of(user), f"turns-of:{user}")]


class Turns:
    def __init__(self, scripts: Scripts) -> None:
        self._write = scripts("write", replicated=True)
        self._erase = scripts("erase")
        self._lookup = scripts("lookup")

    async def note(self, user: str, code: str, now: int) -> None:
        await self._write(*_of(user), ("ZADD", now, code))

    async def latest(self, user: str, most: int) -> list[tuple[str, int]]:
        """Codes, and when each was noted. Some rooms may have ended since."""
        return scored(await self._lookup(*_of(user), highest(most)))

    async def forget(self, user: str, *codes: str) -> None:
        await self._erase(*_of(user), ("ZREM", *codes))
