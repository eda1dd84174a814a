cimport cython
from cpython.array cimport array, resize_smart
from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport Py_SIZE

cdef struct Entry:
    long long priority
    long long tie

cdef inline int append(array column, double value) except -1:
    cdef Py_ssize_t size = Py_SIZE(column)
    if size % 16384 == 0:
        PyErr_CheckSignals()  # Compiled loops would keep Ctrl-C and the progress timer waiting.
    resize_smart(column, size + 1)
    if column.ob_descr.typecode == b"f":
        column.data.as_floats[size] = <float>value
    else:
        column.data.as_uints[size] = <unsigned int>value
    return 0

cdef inline int item(array column, int place) noexcept:
    return column.data.as_uints[place]

@cython.final
cdef class Heap:
    cdef Entry* entries
    cdef int* places
    cdef int size
    cdef Entry newest
    cdef bint has_newest
    cpdef void push(self, int tile, long long priority, long long estimate) noexcept
    cpdef int pop(self) noexcept
    cdef void _rise(self, int place, Entry entry) noexcept

cdef struct Ranked:
    Entry entry
    unsigned int number

@cython.final
cdef class Ranking:
    cdef Ranked* entries
    cdef unsigned int size, capacity
    cpdef int add(self, int tile, long long priority, long long estimate) except -1
