"""The computer's place in a room's game."""

from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules.board import Colour

COMPUTER = "computer"
"""Its user. Guests' ids are longer."""


def awaited_colour(game: Game) -> Colour | None:
    """The computer's colour, if the game is waiting for it to act or to answer an offer."""
    if game.terms.computer is None or not game.is_full:
        return None
    [colour] = game.colours_of(COMPUTER)
    is_asked = any(offerer != colour for offerer in game.offers.values())
    return colour if is_asked or game.turn == colour else None
