"""Proves that the side to move can force a win. What it fails to prove may be won all the same.

The attacker tries only some moves, as far as `depth` pays for them. The defender tries every move
that could matter: against a four its blocks, against an open three its blocks and every four, and
against anything less the whole board.
"""

from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.search.position import CELLS, Position, zeros
from gridhall.games.gomoku.engine.search.ratings import SUSPECT
from gridhall.games.gomoku.engine.search.searcher import Searcher
from gridhall.games.gomoku.engine.search.shapes import (
    CHECK,
    FIVE,
    FOUR,
    LEAD,
    THREAT,
    UNSTOPPABLE,
    WIN,
)

COSTS = [9, 9, 9, 8, 6, 4, 3, 1, 3, 1, 1, 1, 1]
"""How much depth a move uses up, by its threat."""
DEEPEST = 120
FEW_POINTS = 12
"""With fewer free, black may have only fouls left, which is a draw."""


class Prover(Searcher):
    """`attack` and `defend` give the plies until the attacker's five, or 0, and set `move`.

    An entry of the table holds those plies, the depth and the move, so one prover serves one side.
    """

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.costs = COSTS
        self.move = 0
        self.replies = zeros(CELLS)
        """The attack that last beat each defence. Most defences fall to the same one."""
        self.killers = zeros(128)
        self.exhausted = False
        """Whether more depth would be of no use."""

    def prove(self, depth: int, hint: int, should_stop: ShouldStop) -> int:
        """`hint` is a cell that is tried first, however quiet, or 0."""
        self.begin(should_stop)
        self.exhausted = True
        return self.attack(depth, 0, hint)

    def main_line(self) -> list[int]:
        """Of the position just proved, against the longest defence. Empty if time ran out."""
        line: list[int] = []
        is_won = False
        while not is_won and self._recover(len(line) % 2 == 0):
            is_won = len(line) % 2 == 0 and self.threat_at(self.move) == WIN
            line.append(self.move)
            self.position.play(self.move)
        for cell in reversed(line):
            self.position.take_back(cell)
        return line if is_won else []

    def _recover(self, attacks: bool) -> bool:
        """The table may have lost a step of the proof, which is then found again."""
        for depth in range(0, DEEPEST, 2):
            if self.attack(depth, 0, 0) if attacks else self.defend(depth):
                self.move = self.move or self._any_legal_move()
                return True
        return False

    def _any_legal_move(self) -> int:
        """For black, when the only block is a foul."""
        start = self.top
        self.push_threats(1, 1)
        cell, self.top = self.pop_best(start), start
        return cell

    def attack(self, depth: int, last: int, hint: int) -> int:
        position, side, start = self.position, self.position.side, self.top
        self.move = position.find(side, WIN)
        if self.move:
            return 1
        five = position.find(1 - side, WIN)
        if not five:
            self.move = position.find(side, UNSTOPPABLE)
            if self.move:
                return 3
        entry = self.recall()
        if entry >> 19:
            self.move = entry & 2047
            return entry >> 19
        if (entry and entry >> 11 > depth) or (depth <= 0 and not five) or not self.visit():
            self.exhausted = False
            return 0

        three = 0 if five else position.find(1 - side, UNSTOPPABLE)
        if five or three:
            self.push_blocks(five or three, FIVE if five else FOUR)
        else:
            self.push_threats(LEAD if depth > 6 else THREAT if depth > 1 else CHECK, 16)
            self.exhausted &= depth > 6
            if hint:
                self.push(hint)
        self.favour(start, self.killers[self.ply], 4000)
        self.favour(start, self.replies[last] if last else hint, 8000)
        tried = plies = 0
        while not plies and (cell := self.pop_best(start)):
            cost = 0 if five or cell == hint else self._cost(cell, tried, three != 0)
            tried += 1
            if cost > depth:
                self.exhausted = False
                continue
            self.play(cell)
            plies = self.defend(depth - cost)
            self.take_back(cell)
        self.top = start
        if plies:
            self.move = self.replies[last] = self.killers[self.ply] = cell
            self.store(plies + 1 << 19 | cell)
            return plies + 1
        if not self.stopped:
            self.store(depth + 1 << 11)
        return 0

    def _cost(self, cell: int, tried: int, is_forced: bool) -> int:
        """The later a move comes, the less deeply it is searched."""
        cost = self.costs[self.threat_at(cell)]
        lateness = (tried > 0) + (tried > 2) + (tried > 5) + (tried > 10)
        return (min(cost, 3) if is_forced else cost) + (lateness if cost > 1 else 0)

    def defend(self, depth: int) -> int:
        position, side, start = self.position, self.position.side, self.top
        if position.find(side, WIN) or (position.has_fouls and position.free < FEW_POINTS):
            return 0
        five = position.find(1 - side, WIN)
        if not five and position.find(side, UNSTOPPABLE):
            return 0
        entry = self.recall()
        if entry >> 19:
            self.move = entry & 2047
            return entry >> 19
        if not self.visit():
            return 0

        three = 0 if five else position.find(1 - side, UNSTOPPABLE)
        # Any stone may turn one of black's false threes into a real one, and so a win into a foul.
        if five or (three and not position.ratings[2 * three + 1 - side] & SUSPECT):
            self.push_blocks(five or three, FIVE if five else FOUR)
        else:
            position.pass_turn()
            self.ply += 1
            is_threatened = self.attack(depth, 0, 0)
            self.ply -= 1
            position.pass_turn()
            if not is_threatened:
                return 0
            self.push_threats(1, 1)
            self.favour(start, self.move, 200)
        self.favour(start, self.killers[self.ply], 4000)
        self.favour(start, entry & 2047, 8000)
        longest, stubbornest = 1, 0
        while cell := self.pop_best(start):
            self.play(cell)
            plies = self.attack(depth, cell, 0)
            self.take_back(cell)
            if not plies:
                self.top, self.killers[self.ply] = start, cell
                self.store(cell)
                return 0
            if plies > longest or not stubbornest:
                longest, stubbornest = plies, cell
        self.move = stubbornest
        self.store(longest + 1 << 19 | stubbornest)
        return longest + 1
