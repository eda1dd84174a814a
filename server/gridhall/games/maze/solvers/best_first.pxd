cimport cython
from cpython.array cimport array
from gridhall.games.maze.solvers cimport containers
from gridhall.games.maze.solvers.labeller cimport Labeller

cdef long long VISITED

@cython.locals(
    moves=list, exits=bytearray, came=bytearray, costs=bytes, distances=cython.longlong[::1],
    visited=array, labeller=Labeller, frontier=containers.Heap,
    tile=cython.int, ways_out=cython.int, step=cython.int, way=cython.int, stride=cython.longlong,
    neighbour=cython.int, estimate=cython.int,
    here=cython.longlong, distance=cython.longlong, priority=cython.longlong,
)
cpdef best_first(search, int[::1] estimates, bint counts_distance)
