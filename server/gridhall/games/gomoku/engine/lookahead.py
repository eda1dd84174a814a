"""An alpha-beta search over the few most appealing moves."""

from gridhall.games.gomoku.engine.budget import Budget
from gridhall.games.gomoku.engine.patterns import FIVE, OPEN_FOUR
from gridhall.games.gomoku.engine.sight import Sight
from gridhall.games.gomoku.engine.worth import appeal, most_appealing, standing

WON = 100_000
WIDTH = 6


def forced_moves(sight: Sight, side: int) -> list[int] | None:
    """The only moves worth a thought, best first: none if all lose, and None if nothing presses."""
    if wins := sight.fives(side):
        return wins
    if dangers := sight.fives(1 - side):
        return sight.defences(side, dangers, FIVE)
    if wins := sight.open_fours(side):
        return wins
    if dangers := sight.open_fours(1 - side):
        moves = sight.defences(side, dangers, OPEN_FOUR)
        moves.sort(key=lambda move: -appeal(sight, side, move))
        return moves + [four for four in sight.fours(side) if four not in moves]
    return None


def value(
    sight: Sight, side: int, depth: int, budget: Budget, floor: int = -WON, ceiling: int = WON
) -> int:
    """For the side to move. It is exact only between the floor and the ceiling."""
    budget.spend()
    in_check = sight.fives(1 - side)
    if sight.fives(side) or (not in_check and sight.open_fours(side)):
        return WON
    if depth <= 0 and not in_check:
        return standing(sight, side)
    moves = forced_moves(sight, side)
    if moves is None and not (moves := most_appealing(sight, side, WIDTH)):
        return 0
    best = -WON
    for move in moves[:WIDTH]:
        after = sight.after(side, move)
        best = max(best, -value(after, 1 - side, depth - 1, budget, -ceiling, -max(floor, best)))
        if best >= ceiling:
            break
    return best


def ranked(sight: Sight, side: int, moves: list[int], depth: int, budget: Budget) -> list[int]:
    """The best move first, and the others roughly in order."""
    values, best = {}, -WON
    for move in moves:
        values[move] = -value(sight.after(side, move), 1 - side, depth - 1, budget, -WON, -best + 1)
        best = max(best, values[move])
    return sorted(moves, key=lambda move: -values[move])
