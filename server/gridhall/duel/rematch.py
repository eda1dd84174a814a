"""The game that follows from an agreed rematch."""

from msgspec.structs import replace

from gridhall.duel.colours import OTHER
from gridhall.duel.events import Continued
from gridhall.duel.state import Duel
from gridhall.duel.turns import first_event
from gridhall.rooms.kind import Context, Done, Event, OpenRoom

ROOMS_RECALLED = 10
"""How many games back a rematch's chat reaches."""


def due(game: Duel) -> int | None:
    return game.rematch_agreed if game.next is None else None


def jobs(kind: str, game: Duel, code: str, now: int) -> list[OpenRoom]:
    if due(game) is None:
        return []
    # Whoever did not open this game opens the next, however the colours were swapped since.
    seats = {colour if game.swapped else OTHER[colour]: seat for colour, seat in game.seats.items()}
    players = {colour: seat.user for colour, seat in seats.items()}
    score = {colour: seat.score for colour, seat in seats.items()}
    opened = first_event(type(game), game.owner, now, game.terms, players)
    before = game.earlier[1 - ROOMS_RECALLED :]
    opened = replace(opened, score=score, previous=code, before_previous=before)
    return [OpenRoom(kind, f"after {code}", opened)]


def done(game: Duel, _user: str, command: Done, _context: Context) -> list[Event]:
    return [] if due(game) is None else [Continued(command.result)]
