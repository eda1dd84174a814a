cimport cython
from gridhall.games.gomoku.engine.search.position cimport Position
from gridhall.games.gomoku.engine.search.searcher cimport Searcher

cdef int SUSPECT, CHECK, FIVE, FOUR, LEAD, THREAT, UNSTOPPABLE, WIN, FEW_POINTS

@cython.final
cdef class Prover(Searcher):
    cdef readonly int move
    cdef readonly bint exhausted
    cdef int costs[13]
    cdef int replies[1216]
    cdef int killers[128]
    cdef int attack(self, int depth, int last, int hint) except -1
    cdef int _cost(self, int cell, int tried, bint is_forced) noexcept
    cdef int defend(self, int depth) except -1
