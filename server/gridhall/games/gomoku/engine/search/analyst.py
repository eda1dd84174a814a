"""Goes over a whole game: an estimate of each position, and each forced win that it can prove."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gridhall.duel.colours import COLOURS, Colour
from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.search.alpha_beta import AlphaBeta
from gridhall.games.gomoku.engine.search.position import Position, cell_at, point_at
from gridhall.games.gomoku.engine.search.prover import DEEPEST, Prover
from gridhall.games.gomoku.engine.search.ratings import SCALE
from gridhall.games.gomoku.rules.board import Board
from gridhall.rooms.kind import Point

ESTIMATE_POSITIONS = 1500
FIRST_PROOF_POSITIONS = 1500


@dataclass
class Finding:
    """Of the position after `ply` moves."""

    ply: int
    chance: float | None = None
    """An estimate of the points that the side to move will get, from 0 to 1."""
    line: tuple[Point, ...] = ()
    """The main line of a proven win for that side, up to its five."""
    effort: int = 0
    depth: int = 2


class Analyst:
    """The positions are those before each move, and the last too unless the game `is_over` there.

    A later win is the start of an earlier one, so it works backwards. Then it returns to the
    unproven positions, each time with twice the effort, and most often to the most promising.
    """

    def __init__(
        self, start: Board, rule: str, first: Colour, moves: Sequence[Point | None], is_over: bool
    ) -> None:
        self.findings = [Finding(ply) for ply in range(len(moves) + (not is_over))]
        self._cells = [cell_at(at) if at else 0 for at in moves]
        self._position, self._ply = Position(start, rule, COLOURS.index(first)), 0
        self._search = AlphaBeta(self._position)
        self._provers = Prover(self._position), Prover(self._position)

    def work(self, stop: ShouldStop) -> bool:
        """Go on until told to stop. Says whether more time could find more."""
        while not stop():
            open_ = [each for each in self.findings if not each.line and each.depth < DEEPEST]
            if not open_:
                return False
            finding = min(open_, key=lambda each: (each.effort / self._promise(each), -each.ply))
            self._go_to(finding.ply)
            self._try_to_prove(finding, stop)
            if finding.chance is None:
                finding.chance = self._estimate()
        return True

    def _promise(self, finding: Finding) -> float:
        before = self.findings[finding.ply - 2].line if finding.ply > 1 else ()
        if before and cell_at(before[0]) == self._cells[finding.ply - 2]:
            return 64  # The game followed that proof, which therefore holds this one.
        ahead = self.findings[finding.ply + 1 : finding.ply + 3]
        is_lost_next, wins_later = [*(bool(each.line) for each in ahead), False, False][:2]
        weight = 16 if wins_later else 0.25 if is_lost_next else 1
        return weight * (0.1 + (finding.chance or 0) ** 2)

    def _go_to(self, ply: int) -> None:
        position = self._position
        for cell in reversed(self._cells[ply : self._ply]):
            position.take_back(cell) if cell else position.pass_turn()
        for cell in self._cells[self._ply : ply]:
            position.play(cell) if cell else position.pass_turn()
        self._ply = ply

    def _try_to_prove(self, finding: Finding, stop: ShouldStop) -> None:
        prover, budget = self._provers[finding.ply % 2], max(finding.effort, FIRST_PROOF_POSITIONS)
        played, end = [*self._cells, 0][finding.ply], prover.nodes + budget
        finding.effort += budget
        while finding.depth < DEEPEST:
            if prover.prove(finding.depth, played, lambda: prover.nodes > end or stop()):
                if line := prover.main_line():
                    finding.line, finding.chance = tuple(map(point_at, line)), 1.0
                return
            if prover.stopped:
                return
            finding.depth = DEEPEST if prover.exhausted else finding.depth + 2

    def _estimate(self) -> float:
        search, end = self._search, self._search.nodes + ESTIMATE_POSITIONS
        search.best_move(search.candidates(), lambda: search.nodes > end)
        return (1 + math.tanh(search.score / SCALE / 2)) / 2
