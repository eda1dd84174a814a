"""The fields that every request has, read before anything else of it."""

from contextlib import suppress

import msgpack
import msgspec
from msgspec import Struct

from gridhall.wire.decoding import UNDECODABLE, decode
from gridhall.wire.refusal import Refusal

MAX_ID_LENGTH = 64
MAX_VALUES = 1 << 16

_MAP_BYTES = bytes((*range(0x80, 0x90), 0xDE, 0xDF))
_ARRAY_BYTES = bytes((*range(0x90, 0xA0), 0xDC, 0xDD))
_MARK_CONTAINERS = bytes(byte in _MAP_BYTES + _ARRAY_BYTES for byte in range(256))


class Envelope(Struct, gc=False):
    type: str
    id: str
    room: str | None = None


class _Id(Struct):
    id: str


_envelopes = msgspec.msgpack.Decoder(Envelope)
_ids = msgspec.msgpack.Decoder(_Id)


def read_envelope(frame: bytes, max_nesting: int) -> Envelope:
    # Most messages are too short, and have too few bytes that could open an array or a map.
    if len(frame) > MAX_VALUES or frame.translate(_MARK_CONTAINERS).count(1) > max_nesting:
        with suppress(IndexError, ValueError, msgpack.OutOfData):  # Decoding says what is wrong.
            _require_modest(frame, max_nesting)
    envelope = decode(_envelopes, frame)
    if not 0 < len(envelope.id) <= MAX_ID_LENGTH:
        raise Refusal("bad_request", "An id has 1 to {most} characters.", most=MAX_ID_LENGTH)
    return envelope


def usable_id(frame: bytes) -> str | None:
    """The id of a request that is refused whole, if it has one."""
    with suppress(*UNDECODABLE):
        request_id = _ids.decode(frame).id
        if 0 < len(request_id) <= MAX_ID_LENGTH:
            return request_id
    return None


def _require_modest(frame: bytes, max_nesting: int) -> None:
    unpacker = msgpack.Unpacker(max_buffer_size=0)
    unpacker.feed(frame)
    unread = [1]  # How many values each open container still has.
    for _ in range(MAX_VALUES):
        unread[-1] -= 1
        first_byte = frame[unpacker.tell()]
        if first_byte in _MAP_BYTES:
            unread.append(2 * unpacker.read_map_header())
        elif first_byte in _ARRAY_BYTES:
            unread.append(unpacker.read_array_header())
        else:
            unpacker.skip()
        if len(unread) - 1 > max_nesting:
            raise Refusal(
                "bad_request", "A message can nest {most} levels at most.", most=max_nesting
            )
        while not unread[-1]:
            unread.pop()
            if not unread:
                return
    raise Refusal("too_large", "A message can hold {most} values at most.", most=MAX_VALUES)
