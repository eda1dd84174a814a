"""The extensions that a tournament's room gets."""

from gridhall.games.tournament.live.attendance import Attendance
from gridhall.games.tournament.live.record import Record
from gridhall.games.tournament.live.standings import Standings
from gridhall.games.tournament.live.wall import Wall
from gridhall.rooms.extension import ExtensionFactory
from gridhall.rooms.kind import Query
from gridhall.runtime.pool import Pools


def tournament_extensions(record: Query, _pools: Pools) -> list[ExtensionFactory]:
    """`record` gives one game's `text` and `filename`, in a format whose files can be joined."""
    return [*map(ExtensionFactory, (Standings, Attendance, Wall)), ExtensionFactory(Record, record)]
