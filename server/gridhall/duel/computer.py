"""The computer's place in a room's game."""

from gridhall.duel.colours import Colour
from gridhall.duel.state import Duel

COMPUTER = "computer"
"""Its user. Guests' ids are longer."""


def awaited_colour(game: Duel) -> Colour | None:
    """The computer's colour, if the game is waiting for it to act or to answer an offer."""
    if game.terms.computer is None or not game.is_full:
        return None
    [colour] = game.colours_of(COMPUTER)
    is_asked = any(offerer != colour for offerer in game.offers.values())
    return colour if is_asked or game.turn == colour else None
