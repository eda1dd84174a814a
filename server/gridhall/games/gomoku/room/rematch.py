"""The game that follows from an agreed rematch."""

from gridhall.games.gomoku.room.events import Continued, Opened
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.room.turns import first_event
from gridhall.games.gomoku.rules.board import OTHER
from gridhall.rooms.kind import Context, Event, Followed


def due(game: Game) -> int | None:
    return game.rematch_agreed if game.next is None else None


def opened(game: Game, code: str, now: int) -> Opened | None:
    """The first event of the rematch of the game in room `code`."""
    if due(game) is None:
        return None
    # Whoever did not open this game opens the next, however the colours were swapped since.
    seats = {colour if game.swapped else OTHER[colour]: seat for colour, seat in game.seats.items()}
    players = {colour: seat.user for colour, seat in seats.items()}
    score = {colour: seat.score for colour, seat in seats.items()}
    return first_event(game.owner, now, game.terms, players, score, previous=code)


def followed(game: Game, _user: str, command: Followed, _context: Context) -> list[Event]:
    return [] if due(game) is None else [Continued(command.next)]
