"""The kinds of room on offer. A new game is registered here, and nowhere else on the server."""

from collections.abc import Sequence

from gridhall.gomoku.kind import GOMOKU
from gridhall.maze.kind import MAZE
from gridhall.rooms.catalogue import Offering
from gridhall.rooms.computer import Computer
from gridhall.rooms.cursors import Cursors
from gridhall.rooms.rights import Rights
from gridhall.rooms.runs import Runs

OFFERINGS: Sequence[Offering] = (
    Offering(GOMOKU, companions=(Computer,)),
    Offering(MAZE, companions=(Rights, Runs, Cursors)),
)
