"""The kinds of room on offer. A new game is registered here, and nowhere else on the server."""

from collections.abc import Sequence

from gridhall.games.gomoku.live.computer import Computer
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.games.maze.live.rights import Rights
from gridhall.games.maze.live.runs import Runs
from gridhall.games.maze.room.kind import MAZE
from gridhall.rooms.catalogue import Offering
from gridhall.rooms.cursors import Cursors

OFFERINGS: Sequence[Offering] = (
    Offering(GOMOKU, companions=(Computer,)),
    Offering(MAZE, companions=(Rights, Runs, Cursors)),
)
