"""Rooms' logs, and the indexes that change with them."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any, TypeAlias, TypeVar

from msgspec import msgpack

from gridhall.runtime.metrics import Metrics
from gridhall.store.entry import Checkpoint, Entry, decode_entry, encode
from gridhall.store.keys import BUCKETS, ROOM_PARTS, RoomKeys, index_key, key
from gridhall.store.packed import pack_log, unpack_log
from gridhall.store.script import Argument, Scripts, Then, resolve

DEDUPE_MS = 10 * 60 * 1000
"""How long a resent request must get its first answer."""
LONG = 2000
"""The bytes of a packed log, about ten an event, from which it belongs in a thread."""
Result = TypeVar("Result")

COMMITTED, LOST, WAIT = range(3)
"""How a commit ends. LOST: the log has moved on, or is gone. WAIT: it is another node's turn."""
Claim: TypeAlias = tuple[str, int]
"""A node that asks for the next turn, and how many ms that should last."""


@dataclass(frozen=True)
class StoredRoom:
    checkpoint: Checkpoint | None
    entries: list[Entry]
    digests: list[dict[bytes, int]]
    """The seq that each recent request got, for entries that are trimmed or packed."""
    packed: int = 0
    """The seq up to which the entries have come from a packed log."""

    @property
    def last(self) -> Checkpoint | Entry:
        return self.entries[-1] if self.entries else self.origin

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
        self._pack = scripts("pack")
        self._walk = scripts("pack_next")
        self._mend = scripts("mend")
        self._delete = scripts("delete")
        self._postpone = scripts("postpone")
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
        self, room: RoomKeys, seq: int, replicated: bool = False
    ) -> tuple[int, list[Entry]] | None:
        """The head's tag and the entries after `seq`, or None if there is no such room.

        Ask for `replicated` if an `ok` may rest on what is read.
        """
        read = self._read_replicated if replicated else self._read
        reply = await read(room.bucket, (room.head, room.log), (seq,))
        if reply is None:
            return None
        return int(reply[0]), [decode_entry(entry) for entry in reply[1:]]

    async def load(self, room: RoomKeys, with_digests: bool = True) -> StoredRoom | None:
        keys = (room.head, room.log, room.part("answers"), room.part("packed"))
        reply = await self._load(room.bucket, keys, (int(with_digests),))
        if reply is None:
            return None
        checkpoint, entries, pages, packed = reply
        earlier = await _in_thread_if(len(packed) > LONG, unpack_log, packed) if packed else []
        packed_seq = earlier[-1].seq if earlier else 0
        stored = StoredRoom(
            msgpack.decode(checkpoint, type=Checkpoint) if checkpoint else None,
            earlier + [entry for entry in map(decode_entry, entries) if entry.seq > packed_seq],
            [msgpack.decode(page, type=dict[bytes, int]) for page in pages],
            packed_seq,
        )
        # A head whose log has lost its beginning is no room.
        return stored if checkpoint or (stored.entries and stored.origin.kind) else None

    async def mend(
        self, room: RoomKeys, found: int, seq: int, tag: int, deadline: tuple[str, int | None]
    ) -> bool:
        """If the head's tag is still `found`, end the log at `seq`. `deadline` is an index and
        the room's score there.
        """
        index, score = deadline
        keys = (room.head, room.log, room.part("damaged"), index_key(room.bucket, index))
        args = (found, seq, tag, room.code, "" if score is None else score)
        return bool(await self._mend(room.bucket, keys, args))

    async def pack(self, room: RoomKeys, stored: StoredRoom, now: int) -> bool:
        """Replace a whole log by its packed form, unless it has grown since it was loaded."""
        entries, digests, seq = stored.entries, {}, 1
        if any(later.after != entry.tag for entry, later in pairwise(entries)):
            return False  # Packing would hide the break from `mend`.
        for entry in entries:
            for record in entry.records:
                if record.digest and entry.time > now - DEDUPE_MS:
                    digests[record.digest] = seq
                seq += len(record.events)
        packed = await _in_thread_if(seq > LONG // 10, pack_log, entries)
        keys = (room.head, room.log, room.part("answers"), room.part("packed"))
        args = (entries[-1].tag, packed, encode(digests) if digests else b"", DEDUPE_MS)
        return bool(await self._pack(room.bucket, keys, args))

    async def walk(
        self, bucket: int, index: str, latest: int, most: int, done: int | None = None
    ) -> list[tuple[str, int]]:
        """The rooms that packing has yet to come by, with their scores. `done` moves it on."""
        keys = (index_key(bucket, index), key(bucket, f"packed-until:{index}"))
        return scored(await self._walk(bucket, keys, (latest, most, *([done] if done else []))))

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

    async def score(self, room: RoomKeys, index: str) -> int | None:
        keys = [index_key(room.bucket, index)]
        score = await self._lookup(room.bucket, keys, ("ZSCORE", room.code))
        return None if score is None else int(score)

    async def postpone(self, room: RoomKeys, index: str, score: int) -> None:
        await self._postpone(room.bucket, [index_key(room.bucket, index)], (room.code, score))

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


async def _in_thread_if(is_slow: bool, work: Callable[[Any], Result], given: Any) -> Result:
    return await asyncio.to_thread(work, given) if is_slow else work(given)


def highest(most: int, ceiling: int | str = "+inf") -> Sequence[Argument]:
    """The lookup for the top of an index. `scored` pairs up its reply."""
    return ("ZRANGE", ceiling, "-inf", "BYSCORE", "REV", "LIMIT", 0, most, "WITHSCORES")


def scored(reply: Sequence[bytes]) -> list[tuple[str, int]]:
    return [(reply[at].decode(), int(reply[at + 1])) for at in range(0, len(reply), 2)]
