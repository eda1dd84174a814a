"""The extensions that a maze's room gets."""

from gridhall.features.cursors import Cursors
from gridhall.games.maze.live.archive import Archive
from gridhall.games.maze.live.rights import Rights
from gridhall.games.maze.live.runs import Runs
from gridhall.games.maze.live.traces import Traces
from gridhall.rooms.extension import ExtensionFactory
from gridhall.runtime.pool import Pools


def maze_extensions(pools: Pools) -> list[ExtensionFactory]:
    return [
        ExtensionFactory(Rights),
        ExtensionFactory(Archive),
        ExtensionFactory(Runs, pools.shared, Traces()),
        ExtensionFactory(Cursors),
    ]
