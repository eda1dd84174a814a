"""Validating requests, and saying what is wrong with one."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import DecodeError, Struct, ValidationError, inspect, msgpack

from gridhall.wire.encoding import encode
from gridhall.wire.plain_words import in_plain_words
from gridhall.wire.refusal import Refusal

Body = TypeVar("Body", bound=Struct)

UNDECODABLE = (DecodeError, UnicodeDecodeError, RecursionError, TypeError)


def type_name(request: type[Struct]) -> str:
    return str(request.__struct_config__.tag)


class Parser(dict[str, msgpack.Decoder[Body]]):
    """A decoder for each of some request structs, by its `type`."""

    def __init__(self, requests: Iterable[type[Body]]) -> None:
        super().__init__({type_name(request): msgpack.Decoder(request) for request in requests})

    def parse(self, name: str, frame: bytes) -> Body:
        decoder = self.get(name)
        if decoder is None:
            raise Refusal("bad_request", "This room takes no “{type}” request.", type=name)
        return decode(decoder, frame)


def decode(decoder: msgpack.Decoder[Body], frame: Any, whole: str = "") -> Body:
    try:
        return decoder.decode(frame)
    except ValidationError as error:
        complaint = str(error)
    except UNDECODABLE:
        raise Refusal("bad_request", "The message is not valid MessagePack.") from None
    fields = {}
    with suppress(*UNDECODABLE):
        fields = msgpack.decode(frame, type=dict[str, Any])
    if None in fields.values():  # Nil means left out, as JavaScript's `undefined` does.
        given = {key: val for key, val in fields.items() if val is not None}
        return decode(decoder, encode(given), whole)
    too_long = _is_too_long(fields, inspect.type_info(decoder.type))
    raise in_plain_words(complaint, "too_large" if too_long else "bad_request", whole)


def _is_too_long(value: Any, shape: inspect.Type) -> bool:
    match shape, value:
        case inspect.UnionType(types=options), _:
            return any(_is_too_long(value, option) for option in options)
        case inspect.StructType(fields=fields), dict():
            return any(_is_too_long(value.get(field.encode_name), field.type) for field in fields)
        case inspect.StrType(max_length=int(most)), str():
            return len(value) > most
        case inspect.CollectionType(max_length=int(most), item_type=item), list():
            return len(value) > most or any(_is_too_long(each, item) for each in value)
    return False
