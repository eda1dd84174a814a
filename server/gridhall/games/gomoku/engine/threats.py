"""The search for a forced win: a series of fours and open threes that leaves no defence."""

from functools import cache

from gridhall.games.gomoku.engine.budget import Budget
from gridhall.games.gomoku.engine.grid import patterns_in
from gridhall.games.gomoku.engine.patterns import FIVE, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO
from gridhall.games.gomoku.engine.sight import WHITE, Sight
from gridhall.games.gomoku.engine.worth import promise

DEPTHS_BY_FOURS = (1, 2, 4, 8, 20)
DEPTHS_BY_THREES = (1, 2, 3, 4, 5, 6, 8)
_ANYWHERE = -1


class Attack:
    """One side's search. It raises `Exhausted` when it has used up its budget."""

    def __init__(self, side: int, budget: Budget) -> None:
        self._side = side
        self._budget = budget
        self._failed: dict[bytes, int] = {}
        self._with_threes = self._cut_short = False
        self.depth = 0
        """How many threats the win that was found takes, at most."""

    def winning_move(self, sight: Sight) -> int | None:
        """The first move of a win. Short ones come first, so following them makes progress."""
        if fives := sight.fives(self._side):
            return fives[0]
        for self._with_threes, depths in (False, DEPTHS_BY_FOURS), (True, DEPTHS_BY_THREES):
            self._failed = {}
            for self.depth in depths:
                self._cut_short = False
                if (move := self._attack(sight, self.depth, _ANYWHERE, _ANYWHERE)) is not None:
                    return move
                if not self._cut_short:
                    break
        return None

    def _attack(self, sight: Sight, depth: int, within: int, latest: int) -> int | None:
        """`latest` is the cells in line with the last threat, and `within` with the last two."""
        side = self._side
        if dangers := sight.fives(1 - side):
            # The defender has made a four. The attack goes on if a threat outlasts the block.
            for block in sight.defences(side, dangers, FIVE):
                if self._is_lost(sight.after(side, block), depth, within, latest):
                    return block
            return None
        if wins := sight.open_fours(side):
            return wins[0]
        if depth == 0:
            self._cut_short = True
            return None
        if self._failed.get(sight.cells, 0) >= depth:
            return None
        for move in self._threats(sight, depth, within):
            reach = sight.grid.in_line_with[move]
            if self._is_lost(sight.after(side, move), depth - 1, reach | latest, reach):
                return move
        self._failed[sight.cells] = depth
        return None

    def _threats(self, sight: Sight, depth: int, within: int) -> list[int]:
        side = self._side
        if not self._with_threes:
            moves = sight.fours(side)
        elif sight.open_fours(1 - side):  # A three would come too late.
            moves = sight.fours(side, within)
        else:
            # Threats that have nothing to do with each other would multiply without end.
            moves = sight.threats(side, within)
        codes = {move: sight.code(side, move) for move in moves}
        moves = [move for move in moves if _leads_on(codes[move])]
        # The last threat has to be a fork, unless it can be a four that only a foul would block.
        if depth == 1 and moves and not (side == WHITE and sight.grid.rule == "renju"):
            self._cut_short = True
            moves = [move for move in moves if _is_fork(codes[move])]
        return sorted(moves, key=lambda move: -promise(codes[move]))

    def _is_lost(self, sight: Sight, depth: int, within: int, latest: int) -> bool:
        """Whether the defender, who is to move, has no answer."""
        self._budget.spend()
        side, defender = self._side, 1 - self._side
        if sight.fives(defender):
            return False
        if dangers := sight.fives(side):
            replies = sight.defences(defender, dangers, FIVE)
        elif self._with_threes and (dangers := sight.open_fours(side)):
            replies = sight.defences(defender, dangers, OPEN_FOUR)
            replies.sort(key=lambda reply: -promise(sight.code(defender, reply)))
            replies += [four for four in sight.fours(defender) if four not in replies]
        else:
            return False
        for reply in replies:
            self._budget.spend()
            if self._attack(sight.after(defender, reply), depth, within, latest) is None:
                return False
        return True


@cache
def _leads_on(code: int) -> bool:
    """A three that builds nothing on another line is simply blocked."""
    first, second, *_ = patterns_in(code)
    return first >= FOUR or second >= OPEN_TWO


@cache
def _is_fork(code: int) -> bool:
    return patterns_in(code)[1] >= OPEN_THREE
