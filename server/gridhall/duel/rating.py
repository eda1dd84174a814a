"""The count in both players' ratings that a finished rated game asks for."""

from gridhall.duel.colours import COLOURS
from gridhall.duel.events import Rated
from gridhall.duel.state import Duel
from gridhall.rooms.kind import Context, Done, Event, RateGame

_UNPLAYED = ("aborted", "no_show", "adjudication")
_BLACKS_SCORE = {"black": 1, None: 0.5, "white": 0}


def is_due(game: Duel) -> bool:
    if not (game.terms.rated and game.result) or game.ratings:
        return False
    return game.result.reason not in _UNPLAYED and len(set(game.users)) == 2


def jobs(rule: str, game: Duel, code: str) -> list[RateGame]:
    if not (game.result and is_due(game)):
        return []
    users = game.seats["black"].user, game.seats["white"].user
    return [RateGame(code, rule, users, _BLACKS_SCORE[game.result.winner], game.terms.private)]


def done(game: Duel, _user: str, command: Done, _context: Context) -> list[Event]:
    return [Rated(dict(zip(COLOURS, command.result, strict=True)))] if is_due(game) else []
