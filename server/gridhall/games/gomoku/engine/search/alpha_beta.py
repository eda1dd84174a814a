"""The best move by iterative deepening: a principal variation search, with fours at its leaves.

Depth is counted in tenths of a move. The fewer answers a move leaves, the less of it they use.
"""

from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.search.position import CELLS, Position, zeros
from gridhall.games.gomoku.engine.search.ratings import DECIDED, WON
from gridhall.games.gomoku.engine.search.searcher import Searcher
from gridhall.games.gomoku.engine.search.shapes import (
    CHECK,
    CHECK_AND_LEAD,
    FIVE,
    FOUR,
    LEAD,
    THREAT,
    UNSTOPPABLE,
    WIN,
)

DEEPEST = 500
CANDIDATES = 40
MOST_FOURS = 8
MARGIN = 22
"""How far a tenth of a move may be expected to shift a score."""
_AT_LEAST, _AT_MOST = 1, 2


class AlphaBeta(Searcher):
    def __init__(self, position: Position, contempt: int = 0) -> None:
        """`contempt` is the eighths by which the side now to move overrates its own shapes."""
        super().__init__(position)
        self.contempt, self.own_side = contempt, position.side
        self.history = zeros(2 * CELLS)
        """How often each side's move has been good enough to end a search."""
        self.score = 0

    def candidates(self) -> list[int]:
        """The most promising legal moves, the best first."""
        self.push_threats(1, 1)
        cells = [self.pop_best(0) for _ in range(CANDIDATES)]
        self.top = 0
        return [cell for cell in cells if cell]

    def best_move(self, cells: list[int], should_stop: ShouldStop) -> int:
        """One of the cells, which come with the most promising first. 0 if none."""
        self.score = self.position.evaluate()
        self.begin(should_stop)
        cells = cells[:CANDIDATES] or [0]
        for depth in range(10, DEEPEST if cells[0] else 0, 10):
            lost = self._search_root(cells, depth)
            cells = [cell for cell in cells if cell not in lost] or cells
            if self.stopped or abs(self.score) > DECIDED or len(cells) == 1:
                break
        return cells[0]

    def _search_root(self, cells: list[int], depth: int) -> list[int]:
        """Bring the best to the front, and give those that lose."""
        alpha, lost = -WON, []
        for tried, cell in enumerate(cells[:]):
            score = self._try(cell, depth - 10, alpha, WON, tried, tried if tried > 2 else 0)
            if self.stopped:
                break
            if score < -DECIDED:
                lost.append(cell)
            if score > alpha:
                alpha = self.score = score
                cells.insert(0, cells.pop(tried))
        return lost

    def _try(self, cell: int, depth: int, alpha: int, beta: int, tried: int, lateness: int) -> int:
        """All but the first move need only be shown to be no better, and late ones less deeply."""
        self.play(cell)
        score = alpha + 1
        if lateness and depth > 0:
            reduction = min(3 * lateness, 12 + depth // 4)
            score = -self.search(depth - reduction, -alpha - 1, -alpha)
        if score > alpha and tried and beta > alpha + 1:
            score = -self.search(depth, -alpha - 1, -alpha)
        if score > alpha:
            score = -self.search(depth, -beta, -alpha)
        self.take_back(cell)
        return score

    def search(self, depth: int, alpha: int, beta: int) -> int:
        position, side, start = self.position, self.position.side, self.top
        if position.counts[16 * side + WIN]:
            return WON - self.ply - 1
        five = position.find(1 - side, WIN)
        if not five and position.find(side, UNSTOPPABLE):
            return WON - self.ply - 3
        if not position.free or not self.visit():
            return 0
        standing = position.evaluate() + (position.worth_of(self.own_side) * self.contempt >> 3)
        if depth <= 0 and not five:
            if standing < beta and self._wins_by_fours(MOST_FOURS):
                return WON - self.ply - 2 * MOST_FOURS
            if depth <= -10 or not position.counts[16 * (1 - side) + UNSTOPPABLE]:
                return standing

        entry = self.recall()
        if entry:
            score = self._from_table((entry >> 24) - WON)
            is_enough = (entry >> 13 & 2047) - 100 >= depth or abs(score) > DECIDED
            bound = _AT_LEAST if score >= beta else _AT_MOST if score <= alpha else 3
            if is_enough and entry >> 11 & bound == bound:
                return score

        three = 0 if five else position.find(1 - side, UNSTOPPABLE)
        if five or three:
            self.push_blocks(five or three, FIVE if five else FOUR)
            cost = 0 if five else 4
        else:
            if beta == alpha + 1 and abs(beta) < DECIDED:
                if depth <= 40 and standing - MARGIN * depth >= beta:
                    return standing
                if depth > 20 and standing >= beta and self._holds_after_a_pass(depth, beta):
                    return beta
            self.push_threats(LEAD, LEAD)
            if self.top == start:
                return standing
            cost = 10
        for at in range(start, self.top):
            self.stack[at] += self.history[2 * (self.stack[at] & 2047) + side] >> 6 << 11
        self.favour(start, entry & 2047, 20_000)

        best, best_cell, tried, floor = self.ply + 2 - WON, 0, 0, alpha
        while alpha < beta and (cell := self.pop_best(start)):
            threat = self.threat_at(cell)
            if best > -DECIDED and cost == 10:
                if tried > 3 + depth // 4:
                    break
                if threat < THREAT and depth <= 30 and standing + MARGIN * (depth + 5) < alpha:
                    break
            # A four with nothing behind it mostly just puts a question off.
            lateness = tried + 4 if threat == CHECK and tried else max(tried - 1, 0)
            score = self._try(cell, depth - cost, alpha, beta, tried, 0 if five else lateness)
            tried += 1
            if score > best:
                best, best_cell, alpha = score, cell, max(alpha, score)
        self.top = start
        if self.stopped:
            return 0
        if best >= beta and cost == 10:
            index = 2 * best_cell + side
            self.history[index] += depth * (8192 - self.history[index]) >> 13
        bound = _AT_LEAST if best >= beta else _AT_MOST if best <= floor else 3
        stored = self._to_table(best) + WON
        self.store(stored << 24 | max(depth + 100, 0) << 13 | bound << 11 | best_cell)
        return best

    def _holds_after_a_pass(self, depth: int, beta: int) -> bool:
        self.position.pass_turn()
        score = -self.search(depth - 25 - depth // 4, -beta, 1 - beta)
        self.position.pass_turn()
        return score >= beta

    def _wins_by_fours(self, most: int) -> bool:
        position, side, start = self.position, self.position.side, self.top
        if position.find(side, UNSTOPPABLE):
            return True
        leads_on = position.counts[16 * side + CHECK_AND_LEAD]
        if not most or not (leads_on or position.counts[16 * side + CHECK_AND_LEAD + 1]):
            return False
        self.push_threats(CHECK_AND_LEAD, 16)
        wins = False
        while not wins and self.visit() and (cell := self.pop_best(start)):
            self.play(cell)
            blocks, wins = self.top, True
            self.push_blocks(position.find(side, WIN), FIVE)
            while wins and (block := self.pop_best(blocks)):
                self.play(block)
                wins = not position.counts[16 * (1 - side) + WIN] and self._wins_by_fours(most - 1)
                self.take_back(block)
            self.top = blocks
            self.take_back(cell)
            most = max(most - 1, 1)
        self.top = start
        return wins

    def _to_table(self, score: int) -> int:
        """In the table, a win is counted from its own position."""
        return score + self.ply * ((score > DECIDED) - (score < -DECIDED))

    def _from_table(self, score: int) -> int:
        return score - self.ply * ((score > DECIDED) - (score < -DECIDED))
