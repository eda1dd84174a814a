"""The fields that every request has, read before anything else of it."""

from contextlib import suppress

import msgpack
import msgspec
from msgspec import Struct

from gridhall.wire.decoding import decode
from gridhall.wire.refusal import Refusal

MAX_ID_LENGTH = 64

_CONTAINER_BYTES = bytes((*range(0x80, 0xA0), *range(0xDC, 0xE0)))
_MARK_CONTAINERS = bytes(byte in _CONTAINER_BYTES for byte in range(256))
_ONE_ITEM_ARRAY = b"\x91"
_UNPACKER_DEPTH = 1024


class Envelope(Struct, gc=False):
    type: str
    id: str
    room: str | None = None


class _Id(Struct):
    id: str


_envelopes = msgspec.msgpack.Decoder(Envelope)
_ids = msgspec.msgpack.Decoder(_Id)


def read_envelope(frame: bytes, max_nesting: int) -> Envelope:
    # In most messages, too few bytes could open an array or a map.
    if frame.translate(_MARK_CONTAINERS).count(1) > max_nesting and _nests_deeper(
        frame, max_nesting
    ):
        raise Refusal("bad_request", "A message can nest {most} levels at most.", most=max_nesting)
    envelope = decode(_envelopes, frame)
    if not 0 < len(envelope.id) <= MAX_ID_LENGTH:
        raise Refusal("bad_request", "An id has 1 to {most} characters.", most=MAX_ID_LENGTH)
    return envelope


def usable_id(frame: bytes) -> str | None:
    """The id of a request that is refused whole, if it has one."""
    with suppress(Refusal):
        request_id = decode(_ids, frame).id
        if 0 < len(request_id) <= MAX_ID_LENGTH:
            return request_id
    return None


def _nests_deeper(frame: bytes, depth: int) -> bool:
    # msgpack skips over a value without building it, but has a fixed depth. Use the rest of it up.
    unpacker = msgpack.Unpacker(max_buffer_size=0)
    unpacker.feed(_ONE_ITEM_ARRAY * max(0, _UNPACKER_DEPTH - depth))
    unpacker.feed(frame)
    try:
        unpacker.skip()
    except (ValueError, msgpack.OutOfData) as error:
        return isinstance(error, msgpack.StackError)
    return False
