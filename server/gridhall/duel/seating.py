"""Who gets a seat, who loses one, and how one moves to another browser."""

from gridhall.duel.colours import OTHER, Colour
from gridhall.duel.commands import PlayBoth, Unseat
from gridhall.duel.events import OwnerChanged, ScoreRestored, Seated, Unseated
from gridhall.duel.state import COMPUTER, Duel
from gridhall.duel.turns import require_unfinished
from gridhall.rooms.kind import Context, Event, Join
from gridhall.wire.refusal import Refusal


def grants(game: Duel) -> dict[str, str]:
    """A label names one tenure of a seat, so its link dies as soon as the seat moves."""
    if game.rematch_agreed is not None or game.parent:
        return {}  # the seats that matter are another room's
    if game.terms.rated:
        return {}  # a rating is won or lost by the one who played
    seats = sorted(game.seats.values(), key=lambda seat: seat.since, reverse=True)
    return {seat.user: f"{seat.user}:{seat.since}" for seat in seats if seat.user != COMPUTER}


def join(game: Duel, user: str, command: Join, _context: Context) -> list[Event]:
    if command.grant is not None:
        return _take_over(game, user, command.grant)
    colour = _free_colour(game)
    if colour is None or game.seats_user(user) or (game.terms.rated and not command.account):
        return []
    if game.terms.opponent and user not in (game.owner, game.terms.opponent):
        return []
    events: list[Event] = [Seated(user, colour)]
    if game.set_aside and game.users and {user, *game.users} == game.set_aside.keys():
        score = {colour: game.set_aside[user], OTHER[colour]: game.set_aside[game.users[0]]}
        events.append(ScoreRestored(score))
    return events


def play_both(game: Duel, user: str, _command: PlayBoth, _context: Context) -> list[Event]:
    require_unfinished(game)
    colour = _free_colour(game)
    if colour is None:
        raise Refusal("not_allowed", "Both seats are taken.")
    if game.terms.rated or game.terms.opponent:
        raise Refusal("not_allowed", "This game needs two different players.")
    return [Seated(user, colour)]


def unseat(game: Duel, user: str, command: Unseat, _context: Context) -> list[Event]:
    if user != game.owner and command.colour not in game.colours_of(user):
        raise Refusal("not_allowed", "Only the game's owner can free someone else's seat.")
    if game.has_begun or game.result:
        raise Refusal("not_allowed", "A seat can be freed only before the first move.")
    if command.colour not in game.seats:
        raise Refusal("not_allowed", "That seat is already free.")
    if game.seats[command.colour].user == COMPUTER:
        raise Refusal("not_allowed", "The computer keeps its seat.")
    return [Unseated(command.colour)]


def _free_colour(game: Duel) -> Colour | None:
    if game.result:
        return None
    first = game.terms.first
    return next((colour for colour in (first, OTHER[first]) if colour not in game.seats), None)


def _take_over(game: Duel, user: str, grant: str) -> list[Event]:
    giver = next((giver for giver, label in grants(game).items() if label == grant), None)
    if giver is None:
        raise Refusal("not_allowed", "This seat link has been used already.")
    if giver == user:
        return []
    if game.seats_user(user):
        raise Refusal("not_allowed", "This link is for your opponent's seat. You keep your own.")
    events: list[Event] = [Seated(user, colour) for colour in game.colours_of(giver)]
    if giver == game.owner:
        events.append(OwnerChanged(user))
    return events
