"""How a game ends away from the board: by resigning, aborting, leaving or running out of time."""

from gridhall.duel.colours import COLOURS, OTHER, Colour
from gridhall.duel.commands import Abort, Claim, Resign, TurnDown
from gridhall.duel.events import Credited, Ended
from gridhall.duel.state import Duel
from gridhall.duel.turns import require_running, require_unfinished
from gridhall.rooms.kind import Context, Event, Point, Tick
from gridhall.wire.refusal import Refusal


def ended(
    game: Duel, now: int, reason: str, winner: Colour | None = None, line: tuple[Point, ...] = ()
) -> Ended:
    score = {colour: game.score_of(colour) for colour in COLOURS}
    if winner:
        score[winner] += 1
    elif reason != "aborted":
        score = {colour: points + 0.5 for colour, points in score.items()}
    clocks = game.clocks
    if clocks and game.turn:
        clocks = clocks.charged(game.turn, now).running_from(None)
    return Ended(winner, reason, line, score, clocks)


def resign(game: Duel, user: str, _command: Resign, context: Context) -> list[Event]:
    turn = require_running(game)
    # Someone who plays both sides resigns for the one to move.
    loser = turn if game.seats[turn].user == user else OTHER[turn]
    return [ended(game, context.now, "resignation", OTHER[loser])]


def abort(game: Duel, _user: str, _command: Abort, context: Context) -> list[Event]:
    require_unfinished(game)
    if game.both_have_moved:
        raise Refusal("not_allowed", "A game can be aborted only until both have moved.")
    return [ended(game, context.now, "aborted")]


def turn_down(game: Duel, user: str, _command: TurnDown, context: Context) -> list[Event]:
    require_unfinished(game)
    if user != game.terms.opponent or game.is_full:
        raise Refusal("not_allowed", "This game holds no challenge for you.")
    return [ended(game, context.now, "aborted")]


def claim(game: Duel, user: str, _command: Claim, context: Context) -> list[Event]:
    require_running(game)
    if game.terms.computer:
        raise Refusal("not_allowed", "The computer never leaves a game.")
    if game.terms.is_slow:
        raise Refusal("not_allowed", "In a slow game, only the clock ends a wait.")
    if not game.both_have_moved:
        raise Refusal("not_allowed", "Until both have moved, abort the game instead.")
    colour, wait = game.colours_of(user)[0], game.terms.claim_after
    opponent = game.seats[OTHER[colour]].user
    if opponent == user or context.now - context.gone.get(opponent, context.now) < wait * 1000:
        raise Refusal(
            "not_allowed",
            "You can claim the game once your opponent has been away for {seconds} seconds.",
            seconds=wait,
        )
    return [ended(game, context.now, "abandonment", colour)]


def tick(game: Duel, _user: str, command: Tick, context: Context) -> list[Event]:
    if game.clocks is None or game.turn is None:
        return []
    clocks = game.clocks.credited(command.outages, context.now)
    events: list[Event] = [] if clocks == game.clocks else [Credited(clocks)]
    deadline = clocks.flag_falls(game.turn)
    if deadline is not None and deadline <= context.now:
        events.append(ended(game, context.now, "timeout", OTHER[game.turn]))
    return events
