cimport cython
from cpython.array cimport array
from gridhall.games.maze.solvers cimport containers

@cython.final
cdef class Labeller:
    cdef readonly array made
    cdef array _tiles, _distances, _estimates
    cdef containers.Ranking _ranking
    cdef object _depths, _sides, _parents
    cdef double _unit
    cpdef begin_step(self)
    cpdef weighed(self, int tile, long long distance, long long priority, long long estimate)
