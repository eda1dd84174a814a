"""The extensions that a tournament's room gets."""

from gridhall.games.tournament.live.attendance import Attendance
from gridhall.games.tournament.live.record import Record, RecordOf
from gridhall.games.tournament.live.standings import Standings
from gridhall.games.tournament.live.wall import Wall
from gridhall.rooms.extension import ExtensionFactory
from gridhall.runtime.pool import Pools


def tournament_extensions(record: RecordOf, _pools: Pools) -> list[ExtensionFactory]:
    return [*map(ExtensionFactory, (Standings, Attendance, Wall)), ExtensionFactory(Record, record)]
