cimport cython

cdef int BIAS, SUSPECT, FORBIDDEN, OPEN_FOUR, OPEN_THREE, UNSTOPPABLE, WIDE_THREE, WIN, _RIM

@cython.final
cdef class Tables:
    cdef str rule
    cdef unsigned char shapes[1 << 20]
    cdef long long ratings[2 << 16]
    cdef inline int shapes_on(self, int code) except -1
    cdef inline long long rating(self, int side, int combination) except 0

@cython.final
cdef class Position:
    cdef Tables tables
    cdef bint has_fouls, has_enclosures
    cdef int offsets[40]
    cdef long long keys[2432]
    cdef unsigned char stones[1216]
    cdef int codes[4864]
    cdef unsigned short combinations[2432]
    cdef long long ratings[2432]
    cdef int counts[32]
    cdef long long totals[2]
    cdef readonly int side, free
    cdef int first, end
    cdef long long key
    cdef int _survey(self, int cell) except -1
    cpdef int play(self, int cell) except -1
    cpdef int take_back(self, int cell) except -1
    cpdef void pass_turn(self) noexcept
    cdef int _place(self, int cell, int side) except -1
    cdef int _lift(self, int cell, int side) except -1
    cdef int _vacate(self, int cell) except -1
    cdef int _toggle(self, int cell, int side) except -1
    cdef inline int _reshape(self, int index, int shift, int shape) except -1
    cdef inline void _rate(self, int index, long long rating) noexcept
    cpdef int evaluate(self) noexcept
    cdef int worth_of(self, int side) noexcept
    cpdef int find(self, int side, int threat) except -1
    cpdef bint is_foul(self, int cell, int side) except -1
    cdef bint _is_double_three(self, int cell) except -1
