"""Rooms' logs, and the indexes that change with them."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from msgspec import msgpack

from gridhall.runtime.metrics import Metrics
from gridhall.store.entry import Checkpoint, Entry, decode_entry, encode
from gridhall.store.keys import BUCKETS, ROOM_PARTS, RoomKeys, index_key
from gridhall.store.script import Argument, Scripts, Then, resolve

DEDUPE_MS = 10 * 60 * 1000
"""How long a resent request must get its first answer."""

COMMITTED, LOST, WAIT = range(3)
"""How a commit ends. LOST: the log has moved on, or is gone. WAIT: it is another node's turn."""
Claim: TypeAlias = tuple[str, int]
"""A node that asks for the next turn, and how many ms that should last."""


@dataclass(frozen=True)
class StoredRoom:
    checkpoint: Checkpoint | None
    entries: list[Entry]
    digests: list[dict[bytes, int]]
    """The seq that each recent request got, for entries that the checkpoint has replaced."""

    @property
    def origin(self) -> Checkpoint | Entry:
        return self.checkpoint or self.entries[0]


class Logs:
    def __init__(self, scripts: Scripts, metrics: Metrics) -> None:
        self._metrics = metrics
        self._commit = scripts("commit", self._count, replicated=True)
        self._read = scripts("read")
        self._read_replicated = scripts("read", replicated=True)
        self._load = scripts("load")
        self._checkpoint = scripts("checkpoint")
        self._delete = scripts("delete")
        self._lookup = scripts("lookup")

    def append(
        self,
        room: RoomKeys,
        entry: Entry,
        scores: Mapping[str, int | None],
        then: Then,
        subscribed: bool = False,
        claim: Claim | None = None,
    ) -> None:
        """Append the entry if it follows the head, set the room's score in some indexes, and
        give `then` the verdict or a `Refusal`.
        """
        keys = [room.head, room.log]
        caller = "1" if subscribed else "0"
        turn = f"{caller} {claim[0]} {claim[1]}" if claim else caller
        args: list[Argument] = [encode(entry), turn]
        for index, score in scores.items():
            keys.append(index_key(room.bucket, index))
            args.append("" if score is None else score)
        self._commit.call(room.bucket, keys, args, then)

    async def start(self, room: RoomKeys, first: Entry, scores: Mapping[str, int | None]) -> None:
        """Does nothing if the room has a log."""
        verdict = asyncio.get_running_loop().create_future()
        self.append(room, first, scores, partial(resolve, verdict))
        await verdict

    def _count(self, verdicts: list[int], seconds: float) -> None:
        self._metrics.commits.inc(verdicts.count(COMMITTED))
        self._metrics.commit_seconds.observe(seconds)

    async def read(
        self, room: RoomKeys, seq: int, tag: int, replicated: bool = False
    ) -> tuple[int, list[Entry]] | None:
        """The head's tag and the entries after `seq`, or None if there is no such room.

        Ask for `replicated` if an `ok` may rest on what is read.
        """
        read = self._read_replicated if replicated else self._read
        reply = await read(room.bucket, (room.head, room.log), (seq, tag))
        if reply is None:
            return None
        return int(reply[0]), [decode_entry(entry) for entry in reply[1:]]

    async def load(self, room: RoomKeys, with_digests: bool = True) -> StoredRoom | None:
        keys = (room.head, room.log, room.part("answers"))
        reply = await self._load(room.bucket, keys, (int(with_digests),))
        if reply is None:
            return None
        checkpoint, entries, pages = reply
        return StoredRoom(
            msgpack.decode(checkpoint, type=Checkpoint) if checkpoint else None,
            [decode_entry(entry) for entry in entries],
            [msgpack.decode(page, type=dict[bytes, int]) for page in pages],
        )

    async def checkpoint(
        self, room: RoomKeys, last: Entry, saved: Checkpoint, digests: dict[bytes, int], since: int
    ) -> int:
        """Offer the state after `last` and the digests `since` a seq. Give the seq now kept."""
        keys = (room.head, room.log, room.part("answers"))
        args: list[Argument] = [last.seq, encode(last), encode(saved)]
        args += (encode(digests), since, DEDUPE_MS)
        return int(await self._checkpoint(room.bucket, keys, args))

    async def delete(
        self, room: RoomKeys, indexes: Sequence[str], latest: int | None = None
    ) -> bool:
        """Delete the room. With `latest`, only if its score in the first index is no higher."""
        own = [room.head, *map(room.part, ROOM_PARTS)]
        keys = own + [index_key(room.bucket, index) for index in indexes]
        args: list[Argument] = [room.code, len(own), *([] if latest is None else [latest])]
        return bool(await self._delete(room.bucket, keys, args))

    async def top(
        self, index: str, latest: int | None = None, limit: int | None = None
    ) -> list[tuple[str, int]]:
        """Codes and scores from an index, highest first, with no score above `latest`."""
        args = highest(-1 if limit is None else limit, "+inf" if latest is None else latest)
        replies = await asyncio.gather(
            *(self._lookup(bucket, [index_key(bucket, index)], args) for bucket in range(BUCKETS)),
            return_exceptions=True,
        )
        # One cluster shard that is down must not stop the clocks on the others.
        answered = [reply for reply in replies if not isinstance(reply, BaseException)]
        if not answered:
            raise replies[0]
        rooms = [pair for reply in answered for pair in scored(reply)]
        return sorted(rooms, key=lambda room: room[1], reverse=True)[:limit]


def highest(most: int, ceiling: int | str = "+inf") -> Sequence[Argument]:
    """The lookup for the top of an index. `scored` pairs up its reply."""
    return ("ZRANGE", ceiling, "-inf", "BYSCORE", "REV", "LIMIT", 0, most, "WITHSCORES")


def scored(reply: Sequence[bytes]) -> list[tuple[str, int]]:
    return [(reply[at].decode(), int(reply[at + 1])) for at in range(0, len(reply), 2)]
