"""`containers.py` for compiled solvers, which hand over C's numbers."""

cimport cython
from cpython.array cimport array
from libc.stdlib cimport calloc, free, malloc, qsort, realloc

from gridhall.games.maze.solvers import priority

COMPILED = True
EMPTY = -1

cdef long long PER_ESTIMATE = priority.PER_ESTIMATE
cdef long long TILE_MASK = priority.TILE_MASK


@cython.final
cdef class Heap:
    """A binary heap from place 1 on. `places` has each tile's, or 0, so no tile is in it twice."""

    def __cinit__(self, int tiles):
        self.entries = <Entry*>malloc((tiles + 1) * sizeof(Entry))
        self.places = <int*>calloc(tiles, sizeof(int))
        if not (self.entries and self.places):
            raise MemoryError

    def __dealloc__(self):
        free(self.entries)
        free(self.places)

    cpdef void push(self, int tile, long long priority, long long estimate) noexcept:
        cdef int place = self.places[tile]
        if not place:
            self.size += 1
            place = self.size
        self._rise(place, Entry(priority, estimate * PER_ESTIMATE + tile))

    cpdef int pop(self) noexcept:
        if not self.size:
            return EMPTY
        cdef Entry* entries = self.entries
        cdef int tile = entries[1].tie & TILE_MASK, last = self.size, gap = 1, child = 2
        # The gap sinks to the bottom, and the last entry fills it. That one seldom has far to
        # rise, so this compares half as often as sinking it from the top would.
        while child < last:
            child += before(entries[child + 1], entries[child])
            entries[gap] = entries[child]
            self.places[entries[gap].tie & TILE_MASK] = gap
            gap, child = child, 2 * child
        self.size -= 1
        if gap != last:
            self._rise(gap, entries[last])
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
        if self.size:
            qsort(self.entries + 1, self.size - 1, sizeof(Ranked), compare)
        for rank in range(self.size):
            ranks.data.as_uints[self.entries[rank].number] = rank
        return ranks


cdef int compare(const void* left, const void* right) noexcept nogil:
    cdef const Ranked* one = <const Ranked*>left
    cdef const Ranked* other = <const Ranked*>right
    cdef int order = before(other.entry, one.entry) - before(one.entry, other.entry)
    return order or <int>one.number - <int>other.number


cdef inline bint before(Entry one, Entry other) noexcept nogil:
    """By priority and then by tie, with no branch for the processor to guess wrong."""
    return one.priority < other.priority + (one.tie < other.tie)
