"""The requests that every kind of room shares, and the encoding of what clients are sent."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, ValidationError, msgpack

from gridhall.wire.refusal import Refusal

Body = TypeVar("Body", bound=Struct)

encode = msgpack.Encoder().encode

_FIELD_PATH = re.compile(r"`\$\.?")
_NIL = Raw(encode(None))
_FIXMAP, _MAX_FIXMAP = 0x80, 0x8F


class Membership(Struct, frozen=True, tag_field="type"):
    """A request about the sender's own place in a room."""


class JoinRoom(Membership, frozen=True, tag="join"):
    role: Literal["player", "spectator"]
    key: str | None = None
    snapshot: bool = True


class LeaveRoom(Membership, frozen=True, tag="leave"):
    pass


class AskKey(Membership, frozen=True, tag="key"):
    pass


class CommandOk(Struct, tag_field="type", tag="ok", gc=False):
    id: str
    seq: int


def type_name(request: type[Struct]) -> str:
    return str(request.__struct_config__.tag)


class Parser(Generic[Body]):
    """Validates frames as one of some request structs, chosen by `type`."""

    def __init__(self, requests: Iterable[type[Body]]) -> None:
        self._decoders = {type_name(request): msgpack.Decoder(request) for request in requests}

    def __contains__(self, name: str) -> bool:
        return name in self._decoders

    def __iter__(self) -> Iterator[str]:
        return iter(self._decoders)

    def parse(self, name: str, frame: bytes) -> Body:
        decoder = self._decoders.get(name)
        if decoder is None:
            raise Refusal("bad_request", "This room takes no “{type}” request.", type=name)
        return decode(decoder, frame)


def decode(decoder: msgpack.Decoder[Body], frame: Any) -> Body:
    try:
        return decoder.decode(frame)
    except ValidationError as error:
        if "got `None`" in str(error) and (trimmed := _without_nil_fields(frame)):
            return decode(decoder, trimmed)
        cause = _FIELD_PATH.sub("`", str(error))[:200]
        if "of length <=" in cause:
            raise Refusal("too_large", "The request is too large: {cause}.", cause=cause) from None
        raise Refusal("bad_request", "The request is malformed: {cause}.", cause=cause) from None
    except (DecodeError, UnicodeDecodeError, RecursionError):
        raise Refusal("bad_request", "The message is not valid MessagePack.") from None


def _without_nil_fields(frame: Any) -> bytes | None:
    """Nil means left out, as JavaScript's `undefined` does. None if no field is nil."""
    try:
        fields = msgpack.decode(frame, type=Annotated[dict[str, Raw], Meta(max_length=64)])
    except (DecodeError, UnicodeDecodeError, RecursionError):
        return None
    given = {name: value for name, value in fields.items() if value != _NIL}
    return encode(given) if len(given) < len(fields) else None


def ok(request_id: str, fields: Mapping[str, Any] | None = None) -> bytes:
    return encode({"type": "ok", "id": request_id, **(fields or {})})


def error(request_id: str | None, refusal: Refusal, **fields: int) -> bytes:
    return encode(
        {
            "type": "error",
            "id": request_id,
            "code": refusal.code,
            "message": str(refusal),
            "text": refusal.text,
            "values": refusal.values,
            **fields,
        }
    )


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
