cimport cython
from gridhall.games.gomoku.engine.search.position cimport Position
from gridhall.games.gomoku.engine.search.searcher cimport Searcher

cdef int CHECK, CHECK_AND_LEAD, FIVE, FOUR, LEAD, THREAT, UNSTOPPABLE, WIN
cdef int WON, DECIDED, MOST_FOURS, MARGIN, _AT_LEAST, _AT_MOST

@cython.final
cdef class AlphaBeta(Searcher):
    cdef readonly int score
    cdef int contempt, own_side
    cdef int history[2432]
    cdef int _try(self, int cell, int depth, int alpha, int beta, int tried, int lateness) except? -99999
    @cython.locals(stored=cython.longlong)
    cdef int search(self, int depth, int alpha, int beta) except? -99999
    cdef bint _holds_after_a_pass(self, int depth, int beta) except -1
    cdef bint _wins_by_fours(self, int most) except -1
    cdef int _to_table(self, int score) noexcept
    cdef int _from_table(self, int score) noexcept
