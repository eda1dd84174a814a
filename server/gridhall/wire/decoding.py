"""Validating requests, and saying what is wrong with one."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Generic, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, ValidationError, msgpack

from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

Body = TypeVar("Body", bound=Struct)

_FIELD_PATH = re.compile(r"`\$\.?")
_NIL = Raw(encode(None))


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
