"""A log in few bytes. It knows no kind of event, so it keeps whatever events there are.

Compression finds what events have in common, but not that a time is near the one before. So the
integers are taken out, into a column for each field's name, and stored as differences.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import Any

from msgspec import Raw, msgpack

from gridhall.store.entry import Entry, Record, encode

_RAW_DEFLATE = -15


def deflate(value: Any) -> bytes:
    return zlib.compress(encode(value), 9, _RAW_DEFLATE)


def inflate(data: bytes) -> Any:
    return msgpack.decode(zlib.decompress(data, _RAW_DEFLATE))


def pack_log(entries: Sequence[Entry]) -> bytes:
    """A whole log, without its digests and all tags but the last. Raises `ValueError` sooner
    than lose anything else.
    """
    columns = defaultdict[Any, list[int]](list)

    def take_out(name: Any, number: int) -> int:
        columns[name].append(number)
        return 0

    rows = [[entry.time, *map(msgpack.decode, _events(entry))] for entry in entries]
    shapes = _with_integers(take_out, rows)
    steps = [[b - a for a, b in pairwise([0, *column])] for column in columns.values()]
    try:
        packed = deflate([entries[0].kind, entries[-1].tag, shapes, steps])
    except OverflowError as error:
        raise ValueError("two of its numbers are too far apart") from error
    if _contents(unpack_log(packed)) != _contents(entries):
        raise ValueError("it would not unpack to the same")
    return packed


def unpack_log(packed: bytes) -> list[Entry]:
    kind, last_tag, shapes, steps = inflate(packed)
    unopened = map(accumulate, steps)  # In the order in which their names first appear.
    columns = defaultdict[Any, Any](unopened.__next__)
    entries, seq = [], 0
    for time, *events in _with_integers(lambda name, _: next(columns[name]), shapes):
        record = Record(b"", [Raw(encode(event)) for event in events])
        entries.append(Entry(seq, seq + len(events), seq + len(events), time, [record]))
        seq += len(events)
    entries[0].kind, entries[-1].tag = kind, last_tag
    return entries


def _with_integers(change: Callable[[Any, int], int], value: Any, name: Any = None) -> Any:
    if type(value) is int:
        return change(name, value)
    if type(value) is list:
        return [_with_integers(change, each, name) for each in value]
    if type(value) is dict:
        return {key: _with_integers(change, each, key) for key, each in value.items()}
    return value


def _events(entry: Entry) -> list[bytes]:
    return [bytes(event) for record in entry.records for event in record.events]


def _contents(entries: Sequence[Entry]) -> list[tuple[int, int, list[bytes]]]:
    return [(entry.seq, entry.time, _events(entry)) for entry in entries]
