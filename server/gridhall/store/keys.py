"""The names of everything in Redis. docs/storage.md says what each holds."""

from functools import cache
from zlib import crc32

FORMAT = 2
BUCKETS = 64
GLOBAL = BUCKETS
"""The bucket for what belongs to no room or guest."""

FORMAT_KEY = f"gridhall:{{{GLOBAL}}}:format"
"""The one key that every format will keep under the same name."""
RESTORING = b"restoring"
"""Stands for the format until a restore is whole, so that no node starts on half of one."""

ROOM_PARTS = (
    "log",
    "damaged",
    "packed",
    "answers",
    "presence",
    "chat",
    "packed-chat",
    "said",
    "analysis",
    "traces",
    "guesses",
)


def bucket_of(name: str) -> int:
    return crc32(name.encode()) % BUCKETS


def key(bucket: int, name: str) -> str:
    # The braces are a hash tag: a bucket's keys share one Redis Cluster slot.
    # The 1 is the format that named the keys. Later ones have kept the names.
    return f"gridhall:1:{{{bucket}}}:{name}"


@cache
def index_key(bucket: int, index: str) -> str:
    return key(bucket, f"index:{index}")


class RoomKeys:
    __slots__ = ("bucket", "code", "head")

    def __init__(self, code: str) -> None:
        self.code = code
        self.bucket = bucket_of(code)
        self.head = key(self.bucket, f"room:{code}")
        """Also the name of the room's pub/sub channel."""

    @property
    def log(self) -> str:
        return self.part("log")

    def part(self, name: str) -> str:
        return f"{self.head}:{name}"
