"""Level 4: a proven win if one comes quickly, and else the best move in the time given."""

from collections.abc import Sequence

from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.search.alpha_beta import AlphaBeta
from gridhall.games.gomoku.engine.search.position import Position, cell_at, point_at
from gridhall.games.gomoku.engine.search.prover import Prover
from gridhall.games.gomoku.rules.board import Board
from gridhall.rooms.kind import Point

CONTEMPT = {"caro": 6}
"""Caro is so easily blocked that even play fills the board, whoever the opponent is."""
GLANCE_POSITIONS = 3000
PROOF_POSITIONS = 15_000
PROOF_DEPTHS = range(2, 30, 3)


def best_point(
    board: Board, rule: str, side: int, points: Sequence[Point], stop: ShouldStop
) -> Point:
    """The points come with the most promising first. It may think until `stop` says yes."""
    position, cells = Position(board, rule, side), list(map(cell_at, points))
    search = AlphaBeta(position, CONTEMPT.get(rule, 0))
    # A glance comes first, in case the time ends during the proof.
    best = search.best_move(cells, lambda: search.nodes > GLANCE_POSITIONS or stop())
    if not stop() and (win := _proven_win(position, stop)) in cells:
        return point_at(win)
    return point_at(best if stop() else search.best_move(cells, stop))


def _proven_win(position: Position, stop: ShouldStop) -> int:
    prover = Prover(position)
    for depth in PROOF_DEPTHS:
        if prover.prove(depth, 0, lambda: prover.nodes > PROOF_POSITIONS or stop()):
            return prover.move
        if prover.stopped:
            break
    return 0
