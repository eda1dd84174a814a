"""The two bits of WebSocket framing (RFC 6455, section 5.2) that are on every move's path.

`websockets` does everything else. Its general parser and serializer would add a tenth to a move,
and double the cost of a delivery to a spectator.
"""

from struct import pack

from websockets.frames import apply_mask  # type: ignore[attr-defined]

_FINAL_BINARY = 0x82
_MASKED = 0x80
SHORT = 126
"""Below this, a payload's length is in the header's second byte."""
SHORT_HEADERS = [bytes((_FINAL_BINARY, length)) for length in range(SHORT)]


def long_header(length: int) -> bytes:
    if length < 1 << 16:
        return pack("!BBH", _FINAL_BINARY, 126, length)
    return pack("!BBQ", _FINAL_BINARY, 127, length)


def lone_short_message(data: bytes) -> bytes | None:
    """The payload, if the data is exactly one short binary message from a client."""
    length = len(data) - 6
    if 0 <= length < SHORT and data[0] == _FINAL_BINARY and data[1] == _MASKED | length:
        return apply_mask(data[6:], data[2:6])
    return None


def wire_size(payload_length: int) -> int:
    """Of a client's frame, when its length is written in the shortest way."""
    return payload_length + (6 if payload_length < SHORT else 8 if payload_length < 1 << 16 else 14)
