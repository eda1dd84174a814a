"""The encoding of what clients are sent."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, msgpack

from gridhall.wire.refusal import Refusal

encode = msgpack.Encoder().encode

_FIXMAP, _MAX_FIXMAP = 0x80, 0x8F


class CommandOk(Struct, tag_field="type", tag="ok", gc=False):
    id: str
    seq: int


def ok(request_id: str, fields: Mapping[str, Any] | None = None) -> bytes:
    return encode({"type": "ok", "id": request_id, **(fields or {})})


def error(request_id: str | None, refusal: Refusal, **fields: int) -> bytes:
    head = {"type": "error", "id": request_id, "code": refusal.code}
    words = {"message": str(refusal), "text": refusal.text, "values": refusal.values}
    return encode(head | words | fields)


def event_envelope(code: str) -> bytes:
    """What all of a room's event messages begin with."""
    return encode({"type": "event", "room": code, "seq": None})[1:-1]


def event_message(envelope: bytes, stored: bytes, seq: int) -> bytes:
    # A map is a count and then its pairs, so three more go in without decoding the rest.
    count = stored[0] + 3
    if count <= _MAX_FIXMAP:
        return b"%c%b%b%b" % (count, envelope, encode(seq), stored[1:])
    alone = bytes((_FIXMAP + 3,)) + envelope + encode(seq)
    return encode(msgpack.decode(alone) | msgpack.decode(stored))
