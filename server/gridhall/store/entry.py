"""The stored shape of a room's log."""

import msgspec
from msgspec import Raw, Struct


class Record(Struct, array_like=True, gc=False):
    """What one command did."""

    digest: bytes
    """Of the user and the request's id; empty for what the server did by itself."""
    events: list[Raw]


class Entry(Struct, array_like=True, omit_defaults=True, gc=False):
    """One commit.

    A failover can lose a log's tail and reuse its numbers, so entries are chained by random tags.
    lua/commit.lua reads the first three fields.
    """

    after: int
    """The previous entry's tag; 0 for the first."""
    tag: int
    seq: int
    """That of its last event."""
    time: int
    records: list[Record]
    kind: str = ""
    """Named by the first entry only."""


class Checkpoint(Struct, array_like=True):
    kind: str
    tag: int
    seq: int
    time: int
    state: bytes


encode = msgspec.msgpack.Encoder().encode
decode_entry = msgspec.msgpack.Decoder(Entry).decode
