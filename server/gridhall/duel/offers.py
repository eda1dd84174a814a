"""What takes both players' consent: a draw, a takeback, a rematch."""

from gridhall.duel.colours import OTHER, Colour
from gridhall.duel.commands import Accept, Decline, Offer, Proposal, Withdraw
from gridhall.duel.endings import ended
from gridhall.duel.events import Agreed, Declined, Offered, Withdrawn
from gridhall.duel.state import Duel
from gridhall.duel.turns import completed, require_current, require_running
from gridhall.rooms.kind import Context, Event
from gridhall.wire.refusal import Refusal


def offer(game: Duel, user: str, command: Offer, context: Context) -> list[Event]:
    what, mine = command.what, game.colours_of(user)
    alone = len(mine) == 2
    # Someone who plays both sides takes back one move at a time.
    colour = OTHER[game.turn] if alone and game.turn else mine[0]
    _require_occasion(game, command, colour)
    offerer = game.offers.get(what)
    if offerer in mine:
        raise Refusal("not_allowed", "You have already made this offer.")
    if offerer and what == "takeback":  # The two would go back to different positions.
        raise Refusal("not_allowed", "Answer your opponent's request for a takeback first.")
    # Offers that cross are consent, and so is an offer to oneself.
    if offerer or alone:
        return [_agreement(game, what, colour, context.now)]
    return [Offered(what, colour)]


def accept(game: Duel, user: str, command: Accept, context: Context) -> list[Event]:
    offerer = OTHER[game.colours_of(user)[0]]
    _require_offer(game, command.what, by=offerer)
    require_current(game, command)
    return [_agreement(game, command.what, offerer, context.now)]


def decline(game: Duel, user: str, command: Decline, _context: Context) -> list[Event]:
    _require_offer(game, command.what, by=OTHER[game.colours_of(user)[0]])
    return [Declined(command.what)]


def withdraw(game: Duel, user: str, command: Withdraw, _context: Context) -> list[Event]:
    _require_offer(game, command.what, by=game.colours_of(user)[0])
    return [Withdrawn(command.what)]


def _require_offer(game: Duel, what: Proposal, by: Colour) -> None:
    if game.offers.get(what) != by:
        raise Refusal("no_offer", "That offer is not open.")


def _require_occasion(game: Duel, command: Offer, colour: Colour) -> None:
    if command.what == "rematch":
        if game.result is None:
            raise Refusal("not_allowed", "A rematch can be offered once the game is over.")
        if not game.is_full:
            raise Refusal("not_allowed", "This game had no opponent to play again.")
        if game.rematch_agreed is not None:
            raise Refusal("not_allowed", "The rematch is already agreed.")
        return
    require_running(game)
    require_current(game, command)
    if command.what == "draw" and not game.both_have_moved:
        raise Refusal("not_allowed", "A draw can be offered once both have moved.")
    if command.what == "takeback" and game.terms.rated:
        raise Refusal("not_allowed", "A rated game has no takebacks.")
    if command.what == "takeback" and not game.can_take_back(colour):
        raise Refusal("not_allowed", "You have no move that can be taken back.")


def _agreement(game: Duel, what: Proposal, offerer: Colour, now: int) -> Event:
    match what:
        case "draw":
            return ended(game, now, "agreement")
        case "takeback":
            return completed(game, game.takeback(offerer), now)
        case "rematch":
            return Agreed(what, now)
