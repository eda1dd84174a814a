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
from gridhall.games.gomoku.engine.levels import best_move
from gridhall.games.gomoku.engine.opening import opening_step
from gridhall.games.gomoku.engine.sight import Sight
from gridhall.games.gomoku.room.commands import Move, Pass
from gridhall.games.gomoku.room.duty import duty
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.room.settings import TOP_LEVEL, Terms
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.openings import OPENINGS, Expects
from gridhall.rooms.kind import Command, Point

MOST_SECONDS = 1.0
MOVES_TO_PLAN_FOR = 25
STONES_BEFORE_A_DRAW = 20
SLIGHT_ADVANTAGE = 100


def next_request(
    state: Mapping[str, Any],
    colour: Colour,
    level: int = TOP_LEVEL,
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


def share_of(seconds_left: float) -> float:
    return min(MOST_SECONDS, seconds_left / MOVES_TO_PLAN_FOR)


def next_command(
    game: Game, colour: Colour, level: int, seed: int | str, stop: ShouldStop
) -> Command | None:
    for what, offerer in game.offers.items():
        if offerer != colour:
            agrees = what != "draw" or _wants_a_draw(game, colour, stop)
            return Accept(what) if agrees else Decline(what)
    owed = duty(game) if game.turn == colour else None
    if owed is None:
        return None
    dice = Random(f"{seed} {len(game.moves)}")
    if game.expects and any(
        phase.action == "choose" for phase in OPENINGS[game.terms.opening].values()
    ):
        return opening_step(game, owed, dice, stop)
    board, rule = game.board, game.terms.rule
    may_pass = not game.expects and wins.allows_pass(board, rule)
    if may_pass and (not owed.points or _is_dead(board, rule)):
        return Pass()
    return Move(choose_point(board, rule, owed.stone, owed.points, level, dice, stop))


def choose_point(
    board: Board,
    rule: str,
    colour: Colour,
    points: tuple[Point, ...],
    level: int,
    dice: Random,
    stop: ShouldStop,
) -> Point:
    sight, side = Sight.of(board, rule), COLOURS.index(colour)
    return board.point(best_move(sight, side, list(map(board.index, points)), level, dice, stop))


def _is_dead(board: Board, rule: str) -> bool:
    """Whether no line with a stone on it has room for a five."""
    crowded = 2 * board.free_points() < board.width * board.height
    return crowded and not any(Sight.of(board, rule).packed)


def _wants_a_draw(game: Game, colour: Colour, stop: ShouldStop) -> bool:
    """Not while it stands better, nor before there has been a game."""
    board, mover = game.board, game.next_stone
    if game.expects or board.width * board.height - board.free_points() < STONES_BEFORE_A_DRAW:
        return False
    lead = advantage(Sight.of(board, game.terms.rule), COLOURS.index(mover), stop)
    return (-lead if colour == OTHER[mover] else lead) < SLIGHT_ADVANTAGE


def _game_in(state: Mapping[str, Any]) -> Game:
    """As much of the game as a player needs. Its moves all count as given."""
    plain = to_builtins(state)
    terms = convert(plain, Terms)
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
