"""What the computer does in each phase of an opening."""

from collections.abc import Sequence
from random import Random

from gridhall.duel.colours import COLOURS, OTHER, Colour
from gridhall.games.gomoku.engine.budget import ShouldStop
from gridhall.games.gomoku.engine.judgement import advantage, fifth_moves
from gridhall.games.gomoku.engine.sight import Sight
from gridhall.games.gomoku.room.commands import Choose, Declare, Move, Propose
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.openings import Expects
from gridhall.games.gomoku.rules.symmetry import shape_of
from gridhall.rooms.kind import Command, Point

CENTRAL_POINTS = {"black": 11 * 11, "white": 5 * 5}
POINTS_TRIED = 32


def open_points(game: Game) -> tuple[Point, ...]:
    """Where the next stone may go without a foul. For `propose`, one point for each shape."""
    expects = game.expects
    if expects and expects.action == "keep":
        return expects.candidates
    points = wins.legal_points(game.board, game.terms.rule, game.next_stone)
    if expects and expects.area:
        return tuple(filter(expects.area.allows, points))
    return _distinct(game, points) if expects and expects.action == "propose" else points


def opening_step(game: Game, expects: Expects, dice: Random, stop: ShouldStop) -> Command:
    """For the openings in which colours are chosen. It never takes their detours."""
    board, stone = game.board, game.next_stone
    sight, side = Sight.of(board, game.terms.rule), COLOURS.index(stone)

    def weighed(points: Sequence[Point]) -> list[tuple[int, int]]:
        return fifth_moves(sight, list(map(board.index, points)), dice, stop)

    match expects.action:
        case "place":
            return Move(fair_point(board, game.terms.rule, stone, open_points(game), dice, stop))
        case "choose" if expects.count:
            # White will keep the worst of the fifth moves.
            _, black_leads = weighed(_distinct(game, board.points()))[: expects.count][-1]
            return Choose("black" if black_leads > 0 else "white")
        case "choose":
            return Choose(stone if advantage(sight, side, stop) > 0 else OTHER[stone])
        case "declare":
            leads = [
                abs(lead) for _, lead in weighed(_distinct(game, board.points()))[: expects.count]
            ]
            return Declare(leads.index(min(leads)) + 1)
        case "propose":
            best = weighed(open_points(game))[: expects.count]
            return Propose(tuple(board.point(point) for point, _ in best))
        case "keep":
            worst, _ = weighed(open_points(game))[-1]
            return Move(board.point(worst))


def fair_point(
    board: Board, rule: str, stone: Colour, points: Sequence[Point], dice: Random, stop: ShouldStop
) -> Point:
    """The opponent is about to choose a colour, so neither should be the better one."""
    if board.stones() < 2:
        # There is nothing to weigh yet. White needs a central stone to make up for black's lead.
        x, y = board.width // 2, board.height // 2
        inmost = sorted(points, key=lambda at: max(abs(at[0] - x), abs(at[1] - y)))
        return dice.choice(inmost[: CENTRAL_POINTS[stone]])
    sight, side = Sight.of(board, rule), COLOURS.index(stone)
    return min(
        dice.sample(points, min(len(points), POINTS_TRIED)),
        key=lambda at: abs(advantage(sight.after(side, board.index(at)), 1 - side, stop)),
    )


def _distinct(game: Game, points: Sequence[Point]) -> tuple[Point, ...]:
    """Of those that are free, one for each shape."""
    stones, free = list(filter(None, game.moves)), filter(game.board.is_free, points)
    return tuple({shape_of([*stones, point]): point for point in free}.values())
