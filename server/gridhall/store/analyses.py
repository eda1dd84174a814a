"""What has been worked out about a game, so that nobody works it out again."""

from typing import Any, NamedTuple, Self

from gridhall.store.keys import RoomKeys, bucket_of, key
from gridhall.store.packed import deflate, inflate
from gridhall.store.script import Scripts

CLAIM_SECONDS = 6
"""How long a killed node holds up an analysis."""
RECORDS_KEPT = 32
"""In each bucket."""


class Place(NamedTuple):
    bucket: int
    hash: str
    field: str
    owner: str
    """The head of its room, or the index that bounds the records."""
    most: int = 0

    @classmethod
    def of_room(cls, room: RoomKeys) -> Self:
        return cls(room.bucket, room.part("analysis"), "", room.head)

    @classmethod
    def of_record(cls, digest: str) -> Self:
        bucket = bucket_of(digest)
        analyses, by_age = key(bucket, "analyses"), key(bucket, "analyses:saved")
        return cls(bucket, analyses, digest, by_age, RECORDS_KEPT)

    @property
    def claim(self) -> str:
        return f"{self.hash}:claim:{self.field}"


class Analyses:
    def __init__(self, scripts: Scripts) -> None:
        self._lookup = scripts("lookup")
        self._write = scripts("write")
        self._erase = scripts("erase")
        self._save = scripts("analysis_save")

    async def read(self, place: Place) -> Any:
        stored = await self._lookup(place.bucket, [place.hash], ("HGET", place.field))
        return inflate(stored.partition(b" ")[2]) if stored else None

    async def save(self, place: Place, value: Any, done: float) -> bool:
        """It replaces only one that is less `done`. False if its room is gone."""
        args = (place.field, b"%f %b" % (done, deflate(value)), place.most)
        return bool(await self._save(place.bucket, (place.hash, place.owner), args))

    async def claim(self, place: Place) -> bool:
        """Whether nobody else is working on it."""
        args = ("SET", "", "NX", "EX", CLAIM_SECONDS)
        return bool(await self._write(place.bucket, [place.claim], args))

    async def renew(self, place: Place) -> None:
        await self._write(place.bucket, [place.claim], ("EXPIRE", CLAIM_SECONDS))

    def release(self, place: Place) -> None:
        """Nobody waits for this. If it fails, the claim runs out."""
        self._erase.call(place.bucket, [place.claim], ["UNLINK"])
