import msgpack
import pytest

from gridhall.wire.encoding import event_envelope, event_message


@pytest.mark.parametrize("fields", [1, 12, 13, 15, 16, 40])
def test_an_event_of_any_size_gets_its_envelope(fields):
    event = {f"field{number}": [number, b"\x00"] for number in range(fields)}
    message = event_message(event_envelope("abc"), msgpack.packb(event), 300)
    assert msgpack.unpackb(message) == {"type": "event", "room": "abc", "seq": 300, **event}
