"""WebSocket framing (RFC 6455, section 5.2): writing messages, and reading small ones and pongs.

`websockets` does everything else. Its general parser and serializer would add a tenth to a move,
double the cost of a delivery to a spectator, and need a parser for each quiet socket's pong.
"""

from functools import lru_cache
from struct import pack

from websockets.frames import apply_mask  # type: ignore[attr-defined]

_FINAL_BINARY = 0x82
_MASKED = 0x80
PING = b"\x89\x00"
_PONG = b"\x8a\x80"
_SHORT = 126
"""Below this, a payload's length is in the header's second byte. This value means: the next two."""
SMALL = 1024
"""No size limit can be set lower, so these messages need no check."""


def header(length: int) -> bytes:
    if length < _SHORT:
        return pack("!BB", _FINAL_BINARY, length)
    if length < 1 << 16:
        return pack("!BBH", _FINAL_BINARY, _SHORT, length)
    return pack("!BBQ", _FINAL_BINARY, _SHORT + 1, length)


SMALL_HEADERS = [header(length) for length in range(SMALL)]


@lru_cache(maxsize=1)
def frames_of(messages: tuple[bytes, ...]) -> bytes:
    """A room's members are sent the same messages one after another, and share the result."""
    return b"".join([header(len(message)) + message for message in messages])


def small_messages(data: bytes) -> tuple[list[bytes], bytes]:
    """The whole, small, binary messages with which a client's data begins, and the rest of it."""
    messages, start, size = [], 0, len(data)
    while start + 6 <= size and data[start] == _FINAL_BINARY:
        length, mask = data[start + 1] - _MASKED, start + 2
        if length == _SHORT:
            length, mask = data[mask] << 8 | data[mask + 1], mask + 2
        elif not 0 <= length < _SHORT:
            break
        end = mask + 4 + length
        if end > size or length > SMALL:
            break
        messages.append(apply_mask(data[mask + 4 : end], data[mask : mask + 4]))
        start = end
    return messages, data[start:]


def is_pong(data: bytes) -> bool:
    """Whether this is just the answer to `PING`: a header and a mask."""
    return len(data) == 6 and data.startswith(_PONG)


def wire_size(payload_length: int) -> int:
    """Of a client's frame, mask included, when its length is written in the shortest way."""
    return len(header(payload_length)) + 4 + payload_length
