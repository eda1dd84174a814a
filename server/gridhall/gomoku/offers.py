"""What takes both players' consent, and the rematch that follows from it."""

from gridhall.gomoku.board import OTHER, Colour
from gridhall.gomoku.commands import Accept, Decline, Offer, Proposal, Withdraw
from gridhall.gomoku.events import Agreed, Continued, Declined, Offered, Opened, Withdrawn
from gridhall.gomoku.game import Game
from gridhall.kind import Context, Event, Followed
from gridhall.refusal import Refusal


def offer(game: Game, user: str, command: Offer, context: Context) -> list[Event]:
    if game.result is None:
        raise Refusal("not_allowed", "A rematch can be offered once the game is over.")
    if game.rematch_agreed is not None:
        raise Refusal("not_allowed", "The rematch is already agreed.")
    mine, offerer = game.colours_of(user), game.offers.get(command.what)
    if offerer in mine:
        raise Refusal("not_allowed", "You have already made this offer.")
    # Offers that cross are consent, and so is an offer to oneself.
    if offerer is not None or len(mine) == 2:
        return [Agreed(command.what, context.now)]
    return [Offered(command.what, mine[0])]


def accept(game: Game, user: str, command: Accept, context: Context) -> list[Event]:
    _require_offer(game, command.what, by=OTHER[game.colours_of(user)[0]])
    return [Agreed(command.what, context.now)]


def decline(game: Game, user: str, command: Decline, _context: Context) -> list[Event]:
    _require_offer(game, command.what, by=OTHER[game.colours_of(user)[0]])
    return [Declined(command.what)]


def withdraw(game: Game, user: str, command: Withdraw, _context: Context) -> list[Event]:
    _require_offer(game, command.what, by=game.colours_of(user)[0])
    return [Withdrawn(command.what)]


def _require_offer(game: Game, what: Proposal, by: Colour) -> None:
    if game.offers.get(what) != by:
        raise Refusal("no_offer", "That offer is not open.")


def rematch_due(game: Game) -> int | None:
    return game.rematch_agreed if game.next is None else None


def rematch(game: Game, code: str, now: int) -> Opened | None:
    """The first event of the rematch of the game in room `code`."""
    if rematch_due(game) is None:
        return None
    players = {OTHER[colour]: seat.user for colour, seat in game.seats.items()}
    score = {OTHER[colour]: seat.score for colour, seat in game.seats.items()}
    return Opened(game.owner, now, game.terms, players, score, previous=code)


def followed(game: Game, _user: str, command: Followed, _context: Context) -> list[Event]:
    return [] if rematch_due(game) is None else [Continued(command.next)]
