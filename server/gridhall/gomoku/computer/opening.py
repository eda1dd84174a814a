"""What the computer does in each phase of an opening."""

from collections.abc import Sequence
from random import Random

from gridhall.gomoku.board import COLOURS, OTHER, Board
from gridhall.gomoku.commands import Choose, Declare, Move, Propose
from gridhall.gomoku.computer.budget import ShouldStop
from gridhall.gomoku.computer.judgement import advantage, fairest_stone, fifth_moves
from gridhall.gomoku.computer.sight import Sight
from gridhall.gomoku.duty import Duty
from gridhall.gomoku.game import Game
from gridhall.gomoku.symmetry import shape_of
from gridhall.kind import Command, Point

CENTRAL_POINTS = 81


def opening_step(game: Game, duty: Duty, dice: Random, stop: ShouldStop) -> Command:
    """For the openings in which colours are chosen. It never takes their detours."""
    board = game.board
    sight, side = Sight.of(board, game.terms.rule), COLOURS.index(duty.stone)

    def weighed(points: Sequence[Point]) -> list[tuple[int, int]]:
        return fifth_moves(sight, list(map(board.index, points)), dice, stop)

    match duty.action:
        case "place":
            points = list(map(board.index, _central(board, duty.points)))
            return Move(board.point(fairest_stone(sight, side, points, dice, stop)))
        case "choose" if duty.count:
            # White will keep the worst of the fifth moves.
            _, black_leads = weighed(_distinct_fifths(game))[: duty.count][-1]
            return Choose("black" if black_leads > 0 else "white")
        case "choose":
            return Choose(duty.stone if advantage(sight, side, stop) > 0 else OTHER[duty.stone])
        case "declare":
            leads = [abs(lead) for _, lead in weighed(_distinct_fifths(game))[: duty.count]]
            return Declare(leads.index(min(leads)) + 1)
        case "propose":
            best = weighed(duty.points)[: duty.count]
            return Propose(tuple(board.point(point) for point, _ in best))
        case "keep":
            worst, _ = weighed(duty.points)[-1]
            return Move(board.point(worst))


def _central(board: Board, points: Sequence[Point]) -> list[Point]:
    x, y = board.width // 2, board.height // 2
    return sorted(points, key=lambda at: max(abs(at[0] - x), abs(at[1] - y)))[:CENTRAL_POINTS]


def _distinct_fifths(game: Game) -> list[Point]:
    stones = list(filter(None, game.moves))
    free = filter(game.board.is_free, game.board.points())
    return list({shape_of([*stones, point]): point for point in free}.values())
