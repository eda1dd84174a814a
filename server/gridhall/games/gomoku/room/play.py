"""Judging moves and passes."""

from gridhall.duel.colours import OTHER, Colour
from gridhall.duel.endings import ended
from gridhall.duel.turns import completed, require_turn
from gridhall.games.gomoku.room.commands import Move, Pass
from gridhall.games.gomoku.room.decisions import unexpected
from gridhall.games.gomoku.room.events import Moved
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules import openings, wins
from gridhall.games.gomoku.rules.openings import Expects
from gridhall.games.gomoku.rules.outcome import judge_move, require_free
from gridhall.rooms.kind import Context, Event, Point
from gridhall.wire.refusal import Refusal

_MOVES_TO_ROUTINE = 3
"""After so many ordinary moves the clocks are running, and another changes nobody's rights."""


def move(game: Game, user: str, command: Move, context: Context) -> list[Event]:
    colour = require_turn(game, user, command)
    if game.expects:
        return [completed(game, _opening_move(game, game.expects, command.at), context.now)]
    return _ordinary_move(game, command.at, colour, context.now)


def pass_turn(game: Game, user: str, command: Pass, context: Context) -> list[Event]:
    colour = require_turn(game, user, command)
    if game.expects:
        raise unexpected()
    return _ordinary_move(game, None, colour, context.now)


def _ordinary_move(game: Game, at: Point | None, colour: Colour, now: int) -> list[Event]:
    terms = game.terms
    outcome = judge_move(game.board, terms.rule, game.moves, at, colour)
    if outcome.reason is None:
        turn, forbidden = OTHER[colour], outcome.forbidden and terms.marked(outcome.forbidden)
        clock = terms.clock
        if len(game.moves) - game.settled < _MOVES_TO_ROUTINE or (clock and clock.reset):
            return [completed(game, Moved(at, colour, turn=turn, forbidden=forbidden), now)]
        clocks = game.clocks and game.clocks.charged(colour, now, clock.increment if clock else 0)
        return [Moved(at, colour, turn=turn, forbidden=forbidden, clocks=clocks)]
    if at and outcome.reason == "foul" and terms.fouls == "refuse":
        raise _forbidden(game, at)
    end = ended(game, now, outcome.reason, outcome.winner, outcome.line)
    return [Moved(at, colour, turn=None), end]


def _forbidden(game: Game, at: Point) -> Refusal:
    point = game.board.label(at)
    match wins.foul(game.board, game.terms.rule, at, "black"):
        case "overline":
            return Refusal("forbidden_point", "{point} would make six or more.", point=point)
        case "double_four":
            return Refusal("forbidden_point", "{point} would make two fours.", point=point)
    return Refusal("forbidden_point", "{point} would make two threes.", point=point)


def _opening_move(game: Game, expects: Expects, at: Point) -> Moved:
    """An opening has too few stones for a five or a foul."""
    if expects.action not in ("place", "keep"):
        raise unexpected()
    require_free(game.board, at)
    if expects.action == "keep" and at not in expects.candidates:
        raise Refusal("off_limits", "Keep one of the proposed moves.")
    if expects.area and not expects.area.allows(at):
        raise _off_limits(expects.area)
    turn, following = openings.advance(game.terms.opening, expects, game.board)
    return Moved(at, game.next_stone, turn=turn, expects=following)


def _off_limits(area: openings.Area) -> Refusal:
    side = area.right - area.left + 1
    if area.outside:
        return Refusal("off_limits", "This stone goes outside the central {n}×{n}.", n=side)
    if side == 1:
        return Refusal("off_limits", "This stone goes in the centre.")
    return Refusal("off_limits", "This stone goes within the central {n}×{n}.", n=side)
