from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from gridhall.net.frames import (
    PING,
    SMALL,
    SMALL_HEADERS,
    frames_of,
    header,
    is_pong,
    small_messages,
    wire_size,
)

payloads = st.sampled_from([0, 1, 125, 126, 127, 1024, 1025, 65535, 65536]).map(bytes) | st.binary()
frames = st.builds(Frame, st.sampled_from([Opcode.BINARY, Opcode.TEXT]), payloads, st.booleans())


@given(st.lists(frames, max_size=4), st.integers(0, 8))
def test_the_shortcut_takes_only_whole_messages_and_leaves_the_rest(sent, missing):
    pieces = [frame.serialize(mask=True) for frame in sent]
    data = b"".join(pieces)[: -missing or None]
    messages, rest = small_messages(data)

    taken = sent[: len(messages)]
    assert messages == [each.data for each in taken if each.fin and each.opcode is Opcode.BINARY]
    assert b"".join(pieces[: len(messages)]) + rest == data
    assert [wire_size(len(frame.data)) for frame in sent] == list(map(len, pieces))


def test_the_shortcut_takes_masked_messages_only():
    move = Frame(Opcode.BINARY, b"a move" * 30)
    assert small_messages(move.serialize(mask=True) * 2) == ([move.data] * 2, b"")
    assert small_messages(move.serialize(mask=False))[0] == []


@given(payloads)
def test_headers_are_the_librarys(payload):
    ours = SMALL_HEADERS[len(payload)] if len(payload) < SMALL else header(len(payload))
    assert ours + payload == Frame(Opcode.BINARY, payload).serialize(mask=False)


def test_the_keepalives_frames_are_the_librarys():
    assert Frame(Opcode.PING, b"").serialize(mask=False) == PING
    pong = Frame(Opcode.PONG, b"").serialize(mask=True)
    assert is_pong(pong)
    assert not is_pong(pong + pong)
    assert not is_pong(Frame(Opcode.PING, b"").serialize(mask=True))


@given(st.lists(payloads, max_size=4))
def test_messages_are_framed_together_as_they_would_be_one_by_one(messages):
    each = [Frame(Opcode.BINARY, message).serialize(mask=False) for message in messages]
    assert frames_of(tuple(messages)) == b"".join(each)


def test_messages_that_everyone_is_sent_are_framed_once():
    messages = (b"one", b"two")
    assert frames_of(messages) is frames_of(messages)
