import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Raw

from gridhall.store.entry import Entry, Record, encode
from gridhall.store.packed import pack_log, unpack_log

values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**61), 2**61)
    | st.floats()
    | st.text()
    | st.binary(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("abc") | st.just(1), inner),
    max_leaves=8,
)


def log_of(commits):
    entries, seq = [], 0
    for tag, events in enumerate(commits, 100):
        seq += len(events)
        records = [Record(b"digest", [Raw(event)]) for event in events]
        entries.append(Entry(tag - 1 if entries else 0, tag, seq, 7 * tag, records, "kind"))
    return entries


@given(st.lists(st.lists(values.map(encode), min_size=1, max_size=3), min_size=1, max_size=5))
def test_any_events_come_back_byte_for_byte_in_a_chain_with_the_same_head(commits):
    before = log_of(commits)
    after = unpack_log(pack_log(before))
    assert [[bytes(event) for event in each.records[0].events] for each in after] == commits
    assert [(each.seq, each.time) for each in after] == [(each.seq, each.time) for each in before]
    assert [each.after for each in after] == [0, *(each.tag for each in after[:-1])]
    assert (after[0].kind, after[-1].tag) == ("kind", before[-1].tag)


@pytest.mark.parametrize(
    "entries",
    [log_of([[b"\xcc\x01"]]), log_of([[encode([2**64 - 1, 0])]]), log_of([[b"\x01"]] * 3)[::2]],
    ids=["another encoding", "numbers far apart", "a gap"],
)
def test_what_would_not_come_back_is_not_packed(entries):
    with pytest.raises(ValueError, match=r"the same|far apart"):
        pack_log(entries)
