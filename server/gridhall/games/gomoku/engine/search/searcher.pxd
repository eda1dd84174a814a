cimport cython
from gridhall.games.gomoku.engine.search.position cimport Position

cdef int CHECK, FOUR, TABLE_SIZE, STACK_SIZE, MOST_PLIES

cdef class Searcher:
    cdef readonly Position position
    cdef readonly long long nodes
    cdef readonly bint stopped
    cdef int top, ply
    cdef object should_stop
    cdef int stack[1 << 15]
    cdef long long keys[1 << 18]
    cdef long long entries[1 << 18]
    cdef bint visit(self) except -1
    cdef int play(self, int cell) except -1
    cdef int take_back(self, int cell) except -1
    cdef long long recall(self) noexcept
    cdef void store(self, long long entry) noexcept
    @cython.locals(ratings=cython.p_longlong)
    cdef void push(self, int cell) noexcept
    @cython.locals(ratings=cython.p_longlong)
    cdef void push_threats(self, int own, int theirs) noexcept
    cdef int push_blocks(self, int cell, int least) except -1
    cdef int threat_at(self, int cell) noexcept
    cdef void favour(self, int start, int cell, int bonus) noexcept
    cdef int pop_best(self, int start) except -1
