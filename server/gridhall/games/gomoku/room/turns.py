"""Who may act now, and how a game stands once they have."""

from msgspec.structs import replace

from gridhall.games.gomoku.room.clocks import Clocks
from gridhall.games.gomoku.room.commands import Situated
from gridhall.games.gomoku.room.events import Chose, Opened, Rights, Step, TookBack
from gridhall.games.gomoku.room.game import Game, apply, start
from gridhall.games.gomoku.room.settings import Terms
from gridhall.games.gomoku.rules import openings, wins
from gridhall.games.gomoku.rules.board import COLOURS, Colour
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal


def require_unfinished(game: Game) -> Colour:
    if game.turn is None:
        raise Refusal("game_over", "The game is over.")
    return game.turn


def require_running(game: Game) -> Colour:
    """Give the seat that must act."""
    turn = require_unfinished(game)
    if not game.is_full:
        raise Refusal("not_started", "The game starts when both seats are taken.")
    return turn


def require_current(game: Game, command: Situated) -> None:
    if command.seq is not None and command.seq < game.changed:
        raise Refusal("stale", "The position changed before your move arrived.")


def require_turn(game: Game, user: str, command: Situated) -> Colour:
    turn = game.turn if game.turn and game.is_full else require_running(game)
    require_current(game, command)
    if game.seats[turn].user != user:
        raise Refusal("not_your_turn", "It is not your turn.")
    return turn


def unexpected() -> Refusal:
    return Refusal("unexpected", "The game is waiting for something else now.")


def marked(terms: Terms, forbidden: tuple[Point, ...]) -> tuple[Point, ...]:
    """Where fouls lose, spotting them is part of the game."""
    return forbidden if terms.fouls == "refuse" else ()


def moves_to_take_back(game: Game, colour: Colour) -> int:
    """This colour's last move and any reply to it, or 0 if that move has to stay."""
    count = 2 if game.next_stone == colour else 1
    return count if len(game.moves) - count >= game.settled else 0


def first_event(
    owner: str,
    now: int,
    terms: Terms,
    players: dict[Colour, str],
    score: dict[Colour, float],
    previous: str | None,
) -> Opened:
    opened = Opened(owner, now, terms, players, score, previous, turn=None)
    game = start(opened)
    game.turn = game.next_stone
    if openings.OPENINGS[terms.opening]:
        game.turn, game.expects = openings.enter(terms.opening, openings.FIRST_PHASE, game.board)
    return replace(
        opened,
        turn=game.turn,
        expects=game.expects,
        forbidden=marked(terms, wins.forbidden_points(game.board, terms.rule, game.turn)),
        clocks=Clocks.set_to(terms.clock) if terms.clock else None,
        may=_rights(game),
    )


def completed(game: Game, step: Step, now: int) -> Step:
    """The step, with whatever it changes about the clocks and the players' rights."""
    after = replace(game)
    apply(after, step, seq=0)
    clocks = _clocks(game, step, now) if after.both_have_moved else None
    may = _rights(after)
    return replace(step, clocks=clocks, may=None if may == game.may else may)


def _clocks(game: Game, step: Step, now: int) -> Clocks | None:
    if not (game.clocks and game.terms.clock and game.turn):
        return None
    swapped = isinstance(step, Chose) and step.swapped
    hands_over = (step.turn != game.turn) != swapped and not isinstance(step, TookBack)
    clocks = game.clocks.charged(game.turn, now, game.terms.clock.increment if hands_over else 0)
    if clocks.since is None:
        clocks = clocks.running_from(now)
    return clocks.exchanged() if swapped else clocks


def _rights(game: Game) -> Rights:
    shared = ("draw", "claim") if game.both_have_moved else ("abort",)
    if game.terms.computer and game.both_have_moved:
        shared = ("draw",)  # It never leaves.
    may_pass = not game.expects and wins.allows_pass(game.board, game.terms.rule)
    both = (*shared, "pass") if may_pass else shared
    return {
        colour: (*both, "takeback") if moves_to_take_back(game, colour) else both
        for colour in COLOURS
    }
