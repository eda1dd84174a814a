"""`containers.py` for compiled solvers, which hand over C's numbers."""

cimport cython
from cpython.array cimport array
from libc.stdlib cimport calloc, free, malloc, realloc
from libc.string cimport memcpy

from gridhall.games.maze.solvers import priority

COMPILED = True
EMPTY = -1

cdef long long PER_ESTIMATE = priority.PER_ESTIMATE
cdef long long TILE_MASK = priority.TILE_MASK


def numbers(unsigned int count):
    cdef array column = array("I", [0]) * count
    cdef unsigned int number
    for number in range(count):
        column.data.as_uints[number] = number
    return column


@cython.final
cdef class Heap:
    """A binary heap from place 1 on. `places` has each tile's, or 0, so no tile is in it twice.

    The newest entry waits outside it, because that is often the next to be taken.
    """

    def __cinit__(self, int tiles):
        self.entries = <Entry*>malloc((tiles + 1) * sizeof(Entry))
        self.places = <int*>calloc(tiles, sizeof(int))
        if not (self.entries and self.places):
            raise MemoryError

    def __dealloc__(self):
        free(self.entries)
        free(self.places)

    cpdef void push(self, int tile, long long priority, long long estimate) noexcept:
        cdef Entry entry = Entry(priority, estimate * PER_ESTIMATE + tile)
        if self.has_newest:
            self.size += 1
            self._rise(self.size, self.newest)
        self.has_newest = not self.places[tile]
        if self.has_newest:
            self.newest = entry
        else:
            self._rise(self.places[tile], entry)

    cpdef int pop(self) noexcept:
        cdef Entry* entries = self.entries
        cdef Entry spare = self.newest
        if self.has_newest:
            self.has_newest = False
        elif self.size:
            spare = entries[self.size]
            self.size -= 1
        else:
            return EMPTY
        if not self.size or before(spare, entries[1]):
            return spare.tie & TILE_MASK
        cdef int tile = entries[1].tie & TILE_MASK, size = self.size, gap = 1, child = 2
        # The gap sinks to the bottom, and the spare entry fills it. That one seldom has far to
        # rise, so this compares half as often as sinking it from the top would.
        while child <= size:
            if child < size:
                child += before(entries[child + 1], entries[child])
            entries[gap] = entries[child]
            self.places[entries[gap].tie & TILE_MASK] = gap
            gap, child = child, 2 * child
        self._rise(gap, spare)
        return tile

    cdef void _rise(self, int place, Entry entry) noexcept:
        cdef Entry* entries = self.entries
        while place > 1 and before(entry, entries[place // 2]):
            entries[place] = entries[place // 2]
            self.places[entries[place].tie & TILE_MASK] = place
            place //= 2
        entries[place] = entry
        self.places[entry.tie & TILE_MASK] = place


@cython.final
cdef class Ranking:
    def __dealloc__(self):
        free(self.entries)

    cpdef int add(self, int tile, long long priority, long long estimate) except -1:
        if self.size == self.capacity:
            grown = <Ranked*>realloc(self.entries, (2 * self.size + 64) * sizeof(Ranked))
            if not grown:
                raise MemoryError
            self.entries, self.capacity = grown, 2 * self.size + 64
        self.entries[self.size] = Ranked(Entry(priority, estimate * PER_ESTIMATE + tile), self.size)
        self.size += 1
        return 0

    def ranks(self):
        cdef array ranks = array("I", [0]) * self.size
        cdef unsigned int rank
        cdef Ranked* spare = <Ranked*>malloc((self.size // 2 + 1) * sizeof(Ranked))
        if not spare:
            raise MemoryError
        merge_sort(self.entries + 1, <int>self.size - 1, spare)
        free(spare)
        for rank in range(self.size):
            ranks.data.as_uints[self.entries[rank].number] = rank
        return ranks


cdef void merge_sort(Ranked* items, int count, Ranked* spare) noexcept nogil:
    """A search's entries come nearly in order, which `qsort` makes no use of."""
    cdef int half = count // 2, first = 0, left = 0, right = half, place
    if count < 2:
        return
    merge_sort(items, half, spare)
    merge_sort(items + half, count - half, spare)
    while first < half and not before(items[half].entry, items[first].entry):
        first += 1
    memcpy(spare, items + first, (half - first) * sizeof(Ranked))
    place = first
    while place < right:
        if right < count and before(items[right].entry, spare[left].entry):
            items[place] = items[right]
            right += 1
        else:
            items[place] = spare[left]
            left += 1
        place += 1


cdef inline bint before(Entry one, Entry other) noexcept nogil:
    """By priority and then by tie, with no branch for the processor to guess wrong."""
    return one.priority < other.priority + (one.tie < other.tie)
