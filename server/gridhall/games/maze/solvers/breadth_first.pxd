cimport cython
from cpython.array cimport array
from gridhall.games.maze.solvers cimport containers
from gridhall.games.maze.solvers.labeller cimport Labeller

@cython.locals(
    steps=list, exits=bytearray, came=bytearray, queue=array, labeller=Labeller, head=cython.int,
    tile=cython.int, ways_out=cython.int, step=cython.int, way=cython.int, neighbour=cython.int,
)
cpdef breadth_first(search)
