"""Whether a game is on the public lists."""

from gridhall.duel.commands import SetPrivate
from gridhall.duel.events import PrivacyChanged
from gridhall.duel.state import Duel
from gridhall.rooms.kind import Context, Event
from gridhall.wire.refusal import Refusal


def set_private(game: Duel, user: str, command: SetPrivate, _context: Context) -> list[Event]:
    if user != game.owner:
        raise Refusal("not_allowed", "Only the game's owner can make it public or private.")
    return [] if command.private == game.terms.private else [PrivacyChanged(command.private)]
