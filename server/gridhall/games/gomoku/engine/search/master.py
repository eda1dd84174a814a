"""Level 4: a proven win if one comes quickly, and else the best move in the time given."""

from collections.abc import Sequence

from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.search.alpha_beta import AlphaBeta
from gridhall.games.gomoku.engine.search.position import Position, cell_at, point_at
from gridhall.games.gomoku.engine.search.prover import Prover
from gridhall.games.gomoku.rules.board import Board
from gridhall.rooms.kind import Point

PROOF_POSITIONS = 15_000
PROOF_DEPTHS = range(2, 30, 3)


def best_point(
    board: Board, rule: str, side: int, points: Sequence[Point], stop: ShouldStop
) -> Point:
    """The points come with the most promising first. It may think until `stop` says yes."""
    position, cells = Position(board, rule, side), list(map(cell_at, points))
    prover = Prover(position)
    for depth in PROOF_DEPTHS:
        if prover.prove(depth, 0, lambda: prover.nodes > PROOF_POSITIONS or stop()):
            if prover.move in cells:
                return point_at(prover.move)
            break
        if prover.stopped:
            break
    return point_at(AlphaBeta(position).best_move(cells, stop))
