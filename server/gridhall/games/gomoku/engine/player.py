"""The computer as a player: from a game as it stands to the next request."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import convert, to_builtins

from gridhall.duel.clocks import Clocks
from gridhall.duel.colours import COLOURS, OTHER, Colour
from gridhall.duel.commands import Accept, Decline
from gridhall.duel.state import Seat
from gridhall.games.gomoku.engine.budget import ShouldStop, never
from gridhall.games.gomoku.engine.judgement import advantage
from gridhall.games.gomoku.engine.levels import choose_point
from gridhall.games.gomoku.engine.opening import open_points, opening_step
from gridhall.games.gomoku.engine.sight import Sight
from gridhall.games.gomoku.room.commands import Move, Pass
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.room.settings import Terms
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.openings import OPENINGS, Expects
from gridhall.rooms.kind import Command

DEFAULT_LEVEL = 3
MOST_SECONDS = 1.0
MOVES_TO_PLAN_FOR = 25
STONES_BEFORE_A_DRAW = 20
SLIGHT_ADVANTAGE = 100


def next_request(
    state: Mapping[str, Any],
    colour: Colour,
    level: int = DEFAULT_LEVEL,
    seed: int | str = 0,
    should_stop: ShouldStop = never,
) -> dict[str, Any] | None:
    """What this colour should send, given a snapshot's `state`. None if it owes nothing."""
    command = next_command(_game_in(state), colour, level, seed, should_stop)
    if command is None:
        return None
    return {name: value for name, value in to_builtins(command).items() if name != "seq"}


def thinking_seconds(state: Mapping[str, Any], colour: Colour) -> float:
    """After how long `should_stop` should say yes."""
    return seconds_for(convert(state["clocks"], Clocks | None), colour)


def seconds_for(clocks: Clocks | None, colour: Colour) -> float:
    return MOST_SECONDS if clocks is None else share_of(getattr(clocks, colour) / 1000)


def share_of(seconds_left: float, most: float = MOST_SECONDS) -> float:
    return min(most, seconds_left / MOVES_TO_PLAN_FOR)


def next_command(
    game: Game, colour: Colour, level: int, seed: int | str, stop: ShouldStop
) -> Command | None:
    for what, offerer in game.offers.items():
        if offerer != colour:
            agrees = what != "draw" or _wants_a_draw(game, colour, stop)
            return Accept(what) if agrees else Decline(what)
    if game.turn != colour or not game.is_full:
        return None
    dice = Random(f"{seed} {len(game.moves)}")
    phases = OPENINGS[game.terms.opening].values()
    if game.expects and any(phase.action == "choose" for phase in phases):
        return opening_step(game, game.expects, dice, stop)
    board, rule, points = game.board, game.terms.rule, open_points(game)
    may_pass = not game.expects and wins.allows_pass(board, rule)
    if may_pass and (not points or _is_dead(board, rule)):
        return Pass()
    return Move(choose_point(board, rule, game.next_stone, points, level, dice, stop))


def _is_dead(board: Board, rule: str) -> bool:
    """Whether no line with a stone on it has room for a five."""
    crowded = board.stones() > board.free_points()
    return crowded and not any(Sight.of(board, rule).packed)


def _wants_a_draw(game: Game, colour: Colour, stop: ShouldStop) -> bool:
    """Not while it stands better, nor before there has been a game."""
    board, mover = game.board, game.next_stone
    if game.expects or board.stones() < STONES_BEFORE_A_DRAW:
        return False
    lead = advantage(Sight.of(board, game.terms.rule), COLOURS.index(mover), stop)
    return (-lead if colour == OTHER[mover] else lead) < SLIGHT_ADVANTAGE


def _game_in(state: Mapping[str, Any]) -> Game:
    """As much of the game as a player needs. Its moves all count as given."""
    plain = to_builtins(state)
    terms = convert(plain | {"opponent": ""}, Terms)  # Nil on the wire, but never in the log.
    game = Game(
        owner=state["owner"],
        terms=terms,
        board=terms.board(),
        moves=terms.moves,
        settled=len(terms.moves),
        turn=state["turn"],
        expects=convert(plain["expects"], Expects | None),
        offers=state["offers"],
    )
    game.reseat({colour: Seat(user, 0) for colour, user in state["players"].items() if user})
    return game
