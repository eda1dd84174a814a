"""The extensions that a gomoku room gets."""

from gridhall.duel.computer_seat import ComputerSeat
from gridhall.games.gomoku.live.thinking import Thinking
from gridhall.rooms.extension import ExtensionFactory
from gridhall.runtime.pool import Pools


def gomoku_extensions(pools: Pools) -> list[ExtensionFactory]:
    return [ExtensionFactory(ComputerSeat, Thinking(pools))]
