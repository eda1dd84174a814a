from hypothesis import given
from hypothesis import strategies as st

TILES = 40
# Few values, so that there are ties, and the largest that the largest maze can have.
ENTRIES = st.tuples(
    st.sampled_from([0, 1, 2, 1 << 45]),
    st.sampled_from([0, 1, (1 << 31) - 1]),
    st.integers(0, TILES - 1),
)


@given(st.lists(st.none() | ENTRIES, min_size=30, max_size=200))
def test_a_heap_gives_each_tile_once_in_the_order_of_its_best_entry(form, moves):
    heap, waiting, taken = form.containers.Heap(TILES), {}, set()
    for entry in [*moves, *[None] * TILES]:
        if entry is None:
            tile = min(waiting, key=waiting.get, default=form.containers.EMPTY)
            assert heap.pop() == tile
            waiting.pop(tile, None)
            taken.add(tile)
        elif (tile := entry[-1]) not in taken and entry <= waiting.get(tile, entry):
            waiting[tile] = entry
            heap.push(tile, *entry[:2])


@given(st.lists(ENTRIES, max_size=200))
def test_a_ranking_puts_the_start_first_and_keeps_equals_in_order(form, entries):
    ranking = form.containers.Ranking()
    for priority, estimate, tile in entries:
        ranking.add(tile, priority, estimate)
    numbers = range(len(entries))
    expected = sorted(numbers, key=lambda number: (number > 0, entries[number]))
    assert list(ranking.ranks()) == [expected.index(number) for number in numbers]
