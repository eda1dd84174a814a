"""Who may act now, and how the clocks and rights stand once they have."""

from msgspec.structs import replace

from gridhall.duel.clocks import Clocks
from gridhall.duel.colours import COLOURS, Colour
from gridhall.duel.commands import Situated
from gridhall.duel.events import Opened, Rights, Step
from gridhall.duel.settings import Terms
from gridhall.duel.state import Duel, apply
from gridhall.wire.refusal import Refusal


def require_unfinished(game: Duel) -> Colour:
    if game.turn is None:
        raise Refusal("game_over", "The game is over.")
    return game.turn


def require_running(game: Duel) -> Colour:
    """Give the seat that must act."""
    turn = require_unfinished(game)
    if not game.is_full:
        raise Refusal("not_started", "The game starts when both seats are taken.")
    return turn


def require_current(game: Duel, command: Situated) -> None:
    if command.seq is not None and command.seq < game.changed:
        raise Refusal("stale", "The position changed before your move arrived.")


def require_turn(game: Duel, user: str, command: Situated) -> Colour:
    turn = require_running(game)
    require_current(game, command)
    if game.seats[turn].user != user:
        raise Refusal("not_your_turn", "It is not your turn.")
    return turn


def first_event(
    state: type[Duel], owner: str, now: int, terms: Terms, players: dict[Colour, str]
) -> Opened:
    clocks = Clocks.set_to(terms.clock) if terms.clock else None
    opened = state.extend_opened(
        Opened(owner, now, terms, players, {}, None, turn=terms.first, clocks=clocks)
    )
    return replace(opened, may=_rights(state.start(opened)))


def completed(game: Duel, step: Step, now: int) -> Step:
    """The step, with whatever it changes about the clocks and the players' rights."""
    after = replace(game)
    apply(after, step, seq=0)
    swapped = after.swapped != game.swapped
    clocks = _clocks(game, step, swapped, now) if after.both_have_moved else None
    may = _rights(after)
    return replace(step, clocks=clocks, may=None if may == game.may else may)


def _clocks(game: Duel, step: Step, swapped: bool, now: int) -> Clocks | None:
    if not (game.clocks and game.terms.clock and game.turn):
        return None
    hands_over = step.is_action and (step.turn != game.turn) != swapped
    if game.terms.clock.reset and (hands_over or not step.is_action):
        return Clocks.set_to(game.terms.clock).running_from(now)
    clocks = game.clocks.charged(game.turn, now, game.terms.clock.increment if hands_over else 0)
    if clocks.since is None:
        clocks = clocks.running_from(now)
    return clocks.exchanged() if swapped else clocks


def _rights(game: Duel) -> Rights:
    terms = game.terms
    shared = ("draw", "claim") if game.both_have_moved else () if game.parent else ("abort",)
    if game.both_have_moved and (terms.computer or (terms.clock and terms.clock.reset)):
        shared = ("draw",)  # The computer never leaves, and in a slow game anyone may.
    both = (*shared, *game.own_rights())
    if terms.rated:
        return {"black": both, "white": both}
    return {
        colour: (*both, "takeback") if game.can_take_back(colour) else both for colour in COLOURS
    }
