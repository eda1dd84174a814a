"""The extensions that a maze's room gets."""

from gridhall.features.cursors import Cursors
from gridhall.games.maze.live.archive import Archive
from gridhall.games.maze.live.lesson.entry_table import EntryTable
from gridhall.games.maze.live.lesson.guessing import Guessing
from gridhall.games.maze.live.lesson.races import Races
from gridhall.games.maze.live.rights import Rights
from gridhall.games.maze.live.runs import Runs
from gridhall.games.maze.live.traces import Traces
from gridhall.rooms.extension import ExtensionFactory
from gridhall.runtime.pool import Pools


def maze_extensions(pools: Pools) -> list[ExtensionFactory]:
    traces = Traces()
    return [
        ExtensionFactory(Rights),
        ExtensionFactory(Archive),
        ExtensionFactory(Runs, pools.shared, traces),
        ExtensionFactory(Races, pools.shared, traces),
        ExtensionFactory(EntryTable),
        ExtensionFactory(Guessing, pools.shared),
        ExtensionFactory(Cursors),
    ]
