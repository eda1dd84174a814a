from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, msgpack

from gridhall.wire.decoding import decode
from gridhall.wire.refusal import Refusal


class Clock(Struct, forbid_unknown_fields=True):
    initial: int


class Sample(Struct):
    seed: Annotated[int, Meta(ge=0, le=99)] | None = None
    title: Annotated[str, Meta(min_length=1, max_length=3)] = "a"
    at: tuple[int, int] = (0, 0)
    cells: Annotated[list[int], Meta(max_length=2)] = []
    rule: Literal["caro"] = "caro"
    clock: Clock | None = None


@pytest.mark.parametrize(
    ("sent", "code", "words"),
    [
        ({"seed": -1}, "bad_request", "“seed” must be 0 or more."),
        ({"seed": 100}, "bad_request", "“seed” must be 99 or less."),
        ({"seed": 1.5}, "bad_request", "“seed” must be a whole number."),
        ({"title": "long"}, "too_large", "“title” can have 3 characters at most."),
        ({"title": ""}, "bad_request", "“title” is too short."),
        ({"title": 1}, "bad_request", "“title” must be text."),
        ({"at": [1]}, "bad_request", "“at” must have 2 items."),
        ({"at": [1, "a"]}, "bad_request", "“at[1]” must be a whole number."),
        ({"cells": [1, 2, 3]}, "too_large", "“cells” can have 2 items at most."),
        ({"rule": "go - at `$.seed`"}, "bad_request", "“rule” cannot be “go - at `$.seed`”."),
        ({"clock": 3}, "bad_request", "“clock” cannot have this value."),
        ({"clock": {}}, "bad_request", "“clock.initial” is missing."),
        ({"clock": {"{x}": 1}}, "bad_request", "There is no “clock.{x}” to set."),
        ([], "bad_request", "The request is malformed."),
    ],
)
def test_a_malformed_request_is_refused_in_plain_words(sent, code, words):
    with pytest.raises(Refusal) as refused:
        decode(msgpack.Decoder(Sample), msgpack.encode(sent))
    assert (refused.value.code, str(refused.value)) == (code, words)
